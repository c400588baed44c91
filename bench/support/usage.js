// What Linux keeps about a process. Elsewhere, and for one that has ended, these give NaN.
import { existsSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

function procFile(pid, name) {
  const path = `/proc/${pid}/${name}`;
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

export function peakMegabytesOf(pid) {
  return /VmHWM:\s+(\d+)/.exec(procFile(pid, 'status'))?.[1] / 1024;
}

export function cpuSecondsOf(pid) {
  const [user, system] = procFile(pid, 'stat').split(') ').at(-1).split(' ').slice(11);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}
