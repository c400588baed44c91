import PgBoss from 'pg-boss';
import type { Database, Tx } from './database/types';
import type { Log } from './log';

const BATCH_SIZE = 20;
const RETRIES = { retryLimit: 12, retryDelay: 2, retryBackoff: true, expireInSeconds: 15 * 60 };

/** A named kind of job. Jobs are delivered at least once, so handlers must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  /** Never set: it only ties the job to its data's type. */
  data?: Data;
}

export interface Jobs {
  /** The job exists only if the transaction commits. */
  send: <Data extends object>(tx: Tx, job: Job<Data>, data: Data) => Promise<void>;
  work: <Data extends object>(job: Job<Data>, handle: (data: Data) => Promise<void>) => Promise<void>;
  stop: () => Promise<void>;
}

export async function openJobs(database: Database, kinds: readonly Job<object>[], log: Log): Promise<Jobs> {
  const boss = new PgBoss({ db: { executeSql: database.query }, schedule: false });
  boss.on('error', (err) => log.error({ err }, 'The job queue failed'));
  await database.exclusively(async () => {
    await boss.start();
    for (const { name } of kinds) await boss.createQueue(name);
  });

  const workers = new Map<string, string>();
  const wake = (name: string): void => boss.notifyWorker(workers.get(name) ?? '');

  return {
    async send(tx, { name }, data) {
      const executeSql = (sql: string, params: unknown[]): Promise<{ rows: object[] }> =>
        tx._.session.prepareQuery({ sql, params }, undefined, undefined, false).execute() as Promise<{
          rows: object[];
        }>;
      if (!(await boss.send(name, data, { ...RETRIES, db: { executeSql } })))
        throw new Error(`There is no queue named ${name}`);
      tx.afterCommit(() => wake(name));
    },
    async work<Data extends object>({ name }: Job<Data>, handle: (data: Data) => Promise<void>) {
      const worker = await boss.work<Data>(
        name,
        { batchSize: BATCH_SIZE, pollingIntervalSeconds: 1 },
        async (batch) => {
          for (const { id, data } of batch) {
            try {
              await handle(data);
            } catch (err) {
              log.error({ err, job: name }, 'A job failed and will be retried');
              await boss.fail(name, id);
            }
          }
          wake(name);
        },
      );
      workers.set(name, worker);
    },
    stop: () => boss.stop({ graceful: true, timeout: 10_000 }),
  };
}
