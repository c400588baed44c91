import { setTimeout as sleep } from 'node:timers/promises';

const STEP_MS = 50;

/** Gives background work a moment to finish, so that the next page can usually show its outcome. */
export async function waitBriefly(isDone: () => Promise<boolean>, mostMs = 2000): Promise<void> {
  const deadline = Date.now() + mostMs;
  while (!(await isDone()) && Date.now() < deadline) await sleep(STEP_MS);
}
