import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import type { Database, Tx } from './database/types';
import type { Log } from './log';

const BATCH_SIZE = 20;
const POLL_MS = 1000;
/** A job expires, and is tried again, if the process that took it has died. */
const RETRIES = { retryLimit: 12, retryDelay: 2, retryBackoff: true, expireInSeconds: 5 * 60 };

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
  stop: () => Promise<void>;
}

export async function openJobs(database: Database, kinds: readonly Job<object>[], log: Log): Promise<Jobs> {
  const boss = new PgBoss({ db: { executeSql: database.query }, schedule: false, maintenanceIntervalSeconds: 30 });
  const queueFailed = (err: unknown): void => log.error({ err }, 'The job queue failed');
  boss.on('error', queueFailed);
  await database.exclusively(async () => {
    await boss.start();
    for (const { name } of kinds) await boss.createQueue(name);
  });

  const alarms = new Map<string, AbortController>();
  const workers: Promise<void>[] = [];
  let isStopping = false;

  /** False if there was nothing to do. pg-boss's own worker does not await its writes, so an outage would end the process. */
  async function workBatch<Data extends object>(name: string, handle: (data: Data) => Promise<void>): Promise<boolean> {
    const batch = await boss.fetch<Data>(name, { batchSize: BATCH_SIZE });
    const done = [];
    for (const { id, data } of batch) {
      try {
        if (isStopping) await boss.fail(name, id, { message: 'The server stopped first' });
        else done.push(await handle(data).then(() => id));
      } catch (err) {
        log.error({ err, where: name }, 'A job failed and will be retried');
        await boss.fail(name, id, { message: log.causeOf(err) });
      }
    }
    if (done.length > 0) await boss.complete(name, done);
    return batch.length > 0;
  }

  async function finish(): Promise<void> {
    isStopping = true;
    for (const alarm of alarms.values()) alarm.abort();
    await Promise.all(workers);
  }

  return {
    async send(tx, { name }, data) {
      const executeSql = (sql: string, params: unknown[]): Promise<{ rows: object[] }> =>
        tx._.session.prepareQuery({ sql, params }, undefined, undefined, false).execute() as Promise<{
          rows: object[];
        }>;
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
    finish,
    stop: () => finish().then(() => boss.stop()),
  };
}
