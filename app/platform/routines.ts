import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { eq, lte, sql, type SQL } from 'drizzle-orm';
import type { Db } from './database/types';
import type { Log } from './log';
import { routines } from './tables';

/** How long a process that died in mid-run keeps others from a routine. */
const LEASE_SECONDS = 60;
const LONGEST_NAP_SECONDS = 5;

/** Recurring work, too frequent for the job queue's one-minute schedule. It must be safe to repeat. */
export interface Routine {
  name: string;
  everySeconds: number;
  run: () => Promise<unknown>;
}

/** Runs each routine in whichever process claims it first. The returned function stops them and waits. */
export function startRoutines(db: Db, all: readonly Routine[], log: Log): () => Promise<void> {
  const stopping = new AbortController();
  setMaxListeners(all.length + 1, stopping.signal);
  const loops = all.map(async (routine) => {
    while (!stopping.signal.aborted) {
      await runIfDue(db, routine).catch((err: unknown) => log.error({ err, where: routine.name }, 'A routine failed'));
      const nap = Math.min(routine.everySeconds, LONGEST_NAP_SECONDS) * 1000;
      await sleep(nap, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

/** Makes every routine due now, for when business time has jumped. */
export async function hurryRoutines(db: Db): Promise<void> {
  await db.update(routines).set({ dueAt: sql`now()` });
}

async function runIfDue(db: Db, { name, everySeconds, run }: Routine): Promise<void> {
  const after = (seconds: number): SQL => sql`date_trunc('milliseconds', now()) + make_interval(secs => ${seconds})`;
  const [claim] = await db
    .insert(routines)
    .values({ name, dueAt: after(LEASE_SECONDS) })
    .onConflictDoUpdate({
      target: routines.name,
      set: { dueAt: after(LEASE_SECONDS) },
      setWhere: lte(routines.dueAt, sql`now()`),
    })
    .returning();
  if (!claim) return;
  try {
    await run();
  } finally {
    // If the routine was hurried while it ran, it stays due.
    await db
      .update(routines)
      .set({ dueAt: after(everySeconds) })
      .where(sql`${eq(routines.name, name)} and ${eq(routines.dueAt, claim.dueAt)}`);
  }
}
