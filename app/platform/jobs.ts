import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { runForeignSql } from './database/drizzle-internals';
import type { Database, Handle, Tx } from './database/types';
import { forgetDoneJobs, renewLeases } from './job-store';
import type { Log } from './log';

const BATCH_SIZE = 20;
const POLL_MS = 1000;
/** How long a process that has died, or lost the database, keeps others from its jobs. A living one renews it. */
const LEASE_SECONDS = 15;
const RETRIES = { retryLimit: 12, retryDelay: 2, retryBackoff: true, expireInSeconds: LEASE_SECONDS };

/** A named kind of job. Jobs are delivered at least once, so handlers must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  /** Never set: it only ties the job to its data's type. */
  data?: Data;
}

export interface Jobs {
  /** The job exists only if the transaction commits. */
  send: <Data extends object>(tx: Tx, job: Job<Data>, data: Data) => Promise<void>;
  work: <Data extends object>(job: Job<Data>, handle: (data: Data) => Promise<void>) => void;
  /** Finishes the jobs in hand, and takes no more. Jobs can still be sent. */
  finish: () => Promise<void>;
  /** Takes back jobs whose lease has run out, and forgets those that are done. */
  tidy: () => Promise<void>;
}

export async function openJobs(database: Database, kinds: readonly Job<object>[], log: Log): Promise<Jobs> {
  await database.exclusively(async (handle) => {
    const installer = await bossOn(handle).start();
    for (const { name } of kinds) await installer.createQueue(name);
  });
  const boss = bossOn(database);
  const queueFailed = (err: unknown): void => log.error({ err }, 'The job queue failed');

  const alarms = new Map<string, AbortController>();
  const workers: Promise<void>[] = [];
  let isStopping = false;

  /** pg-boss would report a failed query as an empty queue. */
  async function fetchBatch<Data>(name: string): Promise<PgBoss.Job<Data>[]> {
    let query: ReturnType<Handle['query']> | undefined;
    const executeSql: Handle['query'] = (text, values) => (query = database.query(text, values));
    const batch = await boss.fetch<Data>(name, { batchSize: BATCH_SIZE, db: { executeSql } });
    await query;
    return batch;
  }

  /** False if there was nothing to do. pg-boss's own worker does not await its writes, so an outage would end the process. */
  async function workBatch<Data extends object>(name: string, handle: (data: Data) => Promise<void>): Promise<boolean> {
    const batch = await fetchBatch<Data>(name);
    if (batch.length === 0) return false;
    const renew = (): void => void renewLeases(database.db, name, batch).catch(queueFailed);
    const renewal = setInterval(renew, (LEASE_SECONDS * 1000) / 5);
    const done = [];
    try {
      for (const { id, data } of batch) {
        try {
          if (isStopping) await boss.fail(name, id, { message: 'The server stopped first' });
          else done.push(await handle(data).then(() => id));
        } catch (err) {
          log.error({ err, where: name }, 'A job failed and will be retried');
          await boss.fail(name, id, { message: log.causeOf(err) });
        }
      }
    } finally {
      clearInterval(renewal);
      if (done.length > 0) await boss.complete(name, done);
    }
    return true;
  }

  return {
    async send(tx, { name }, data) {
      const executeSql = (text: string, values: unknown[]): Promise<{ rows: object[] }> =>
        runForeignSql(tx, text, values);
      if (!(await boss.send(name, data, { ...RETRIES, db: { executeSql } })))
        throw new Error(`There is no queue named ${name}`);
      tx.afterCommit(() => alarms.get(name)?.abort());
    },
    work({ name }, handle) {
      const loop = async (): Promise<void> => {
        while (!isStopping) {
          const alarm = new AbortController();
          alarms.set(name, alarm);
          if (!(await workBatch(name, handle).catch(queueFailed)))
            await sleep(POLL_MS, undefined, { signal: alarm.signal }).catch(() => undefined);
        }
      };
      workers.push(loop());
    },
    async finish() {
      isStopping = true;
      for (const alarm of alarms.values()) alarm.abort();
      await Promise.all(workers);
    },
    async tidy() {
      await boss.expire();
      await forgetDoneJobs(database.db);
    },
  };
}

/** Its own upkeep is off, because that throws away failed jobs after 12 hours and waiting ones after 14 days. */
function bossOn({ query }: Handle): PgBoss {
  return new PgBoss({ db: { executeSql: query }, schedule: false, supervise: false });
}
