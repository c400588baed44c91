import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { ADMIN_TOKEN, clientOf, CLOCK_START } from './client.js';

const BIN = 'build/uwanja.js';
const DEFAULTS = { PATH: process.env.PATH, PORT: '0', FEED: 'none', ADMIN_TOKEN, CLOCK_START };

/** Runs the built `uwanja` command to its end. */
export function uwanja(args, environment) {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { env: { ...DEFAULTS, ...environment } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts `uwanja serve` as a process of its own, and waits until it is ready. */
export async function serve(environment, { args = [], bin = BIN, cwd } = {}) {
  const child = spawn(process.execPath, [bin, 'serve', ...args], { cwd, env: { ...DEFAULTS, ...environment } });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const [output] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error(`The server did not start: ${log}`))),
  ]);
  const greeting = String(output);
  return {
    ...clientOf(/http:\S+/.exec(greeting)[0]),
    greeting,
    pid: child.pid,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
