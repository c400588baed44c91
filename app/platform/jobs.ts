import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { runForeignSql } from './database/drizzle-internals';
import { inTransaction } from './database/queries';
import type { Database, Handle, Tx } from './database/types';
import { handleInSlices, type Batching } from './job-batches';
import { forgetDoneJobs, renewLeases } from './job-store';
import type { Log } from './log';

const JOBS_TAKEN = { oneByOne: 20, together: 50 };
const POLL_MS = 1000;
/** The longest that a batch waits for an urgent job, so that a long one slows other work and does not stop it. */
const GIVE_WAY_MS = 5000;
/** How long a process that has died, or lost the database, keeps others from its jobs. A living one renews it. */
const LEASE_SECONDS = 15;
const RETRIES = { retryLimit: 12, retryDelay: 2, retryBackoff: true, expireInSeconds: LEASE_SECONDS };

/** A named kind of job. Jobs are delivered at least once, so handlers must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  /** While one is in hand, this process's batches give way to it. */
  isUrgent?: true;
  /** Never set: it only ties the job to its data's type. */
  data?: Data;
}

type Taken<Data> = PgBoss.JobWithMetadata<Data>;

export interface Jobs {
  /** The job exists only if the transaction commits. */
  send: <Data extends object>(tx: Tx, job: Job<Data>, data: Data) => Promise<void>;
  work: <Data extends object>(job: Job<Data>, handle: (data: Data) => Promise<void>) => void;
  /** Takes the items of many jobs at once. An owner whose items fail gets a job of their own, and the rest go through. */
  workInBatches: <Data extends object, Item>(job: Job<Data>, batching: Batching<Data, Item>) => void;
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
  const stopping = new AbortController();
  const urgentWork = new Set<Promise<void>>();

  async function send(tx: Tx, name: string, data: object): Promise<string> {
    const id = await boss.send(name, data, { ...RETRIES, ...inside(tx) });
    if (!id) throw new Error(`There is no queue named ${name}`);
    tx.afterCommit(() => alarms.get(name)?.abort());
    return id;
  }

  async function fail(name: string, id: string, err: unknown, tx?: Tx): Promise<void> {
    if (err !== stopping.signal.reason) log.error({ err, where: name }, 'A job failed and will be retried');
    await boss.fail(name, id, { message: log.causeOf(err) }, tx && inside(tx));
  }

  /** Oldest first. pg-boss would report a failed query as an empty queue. */
  async function take<Data>(name: string, batchSize: number): Promise<Taken<Data>[]> {
    let query: ReturnType<Handle['query']> | undefined;
    const executeSql: Handle['query'] = (text, values) => (query = database.query(text, values));
    const taken = await boss.fetch<Data>(name, { batchSize, includeMetadata: true, db: { executeSql } });
    await query;
    return taken.sort((a, b) => +new Date(a.createdOn) - +new Date(b.createdOn));
  }

  /** pg-boss's own worker does not await its writes, so an outage would end the process. */
  function startWorker<Data>(name: string, size: number, workOn: (taken: Taken<Data>[]) => Promise<void>): void {
    /** False if there was nothing to do. */
    async function takeAndWork(): Promise<boolean> {
      const taken = await take<Data>(name, size);
      if (taken.length === 0) return false;
      const renew = (): void => void renewLeases(database.db, name, taken).catch(queueFailed);
      const renewal = setInterval(renew, (LEASE_SECONDS * 1000) / 5);
      await workOn(taken).finally(() => clearInterval(renewal));
      return true;
    }
    async function loop(): Promise<void> {
      while (!stopping.signal.aborted) {
        const alarm = new AbortController();
        alarms.set(name, alarm);
        if (!(await takeAndWork().catch(queueFailed)))
          await sleep(POLL_MS, undefined, { signal: alarm.signal }).catch(() => undefined);
      }
    }
    workers.push(loop());
  }

  async function workOneByOne<Data>(
    name: string,
    handle: (data: Data) => Promise<void>,
    taken: Taken<Data>[],
  ): Promise<void> {
    const done = [];
    try {
      for (const { id, data } of taken) {
        try {
          stopping.signal.throwIfAborted();
          done.push(await handle(data).then(() => id));
        } catch (err) {
          await fail(name, id, err);
        }
      }
    } finally {
      if (done.length > 0) await boss.complete(name, done);
    }
  }

  async function workTogether<Data extends object, Item>(
    name: string,
    batching: Batching<Data, Item>,
    taken: Taken<Data>[],
  ): Promise<void> {
    const [ids, carried] = [taken.map(({ id }) => id), taken.map(({ data }) => data)];
    try {
      const { owners, failures } = await handleInSlices(batching, carried, stopping.signal);
      const [failure] = failures;
      if (!failure) return await boss.complete(name, ids);
      // It is already alone, and keeps its count of tries.
      if (owners === 1 && ids.length === 1) throw failure.err;
      await inTransaction(database.db, async (tx) => {
        for (const { data, err } of failures) await fail(name, await send(tx, name, data), err, tx);
        for (const id of ids) await boss.complete(name, id, {}, inside(tx));
      });
    } catch (err) {
      for (const id of ids) await fail(name, id, err);
    }
  }

  async function giveWay(): Promise<void> {
    if (urgentWork.size > 0)
      await Promise.race([Promise.allSettled(urgentWork), sleep(GIVE_WAY_MS, undefined, { ref: false })]);
  }

  return {
    send: async (tx, { name }, data) => void (await send(tx, name, data)),
    work<Data extends object>({ name, isUrgent }: Job<Data>, handle: (data: Data) => Promise<void>) {
      startWorker<Data>(name, JOBS_TAKEN.oneByOne, (taken) => {
        const work = workOneByOne(name, handle, taken);
        if (isUrgent) urgentWork.add(work);
        return work.finally(() => urgentWork.delete(work));
      });
    },
    workInBatches<Data extends object, Item>({ name }: Job<Data>, given: Batching<Data, Item>) {
      const batching = { ...given, handle: (items: Item[]) => giveWay().then(() => given.handle(items)) };
      startWorker<Data>(name, JOBS_TAKEN.together, async (taken) => {
        // A job's output is why it last failed. Those that have one wait for the rest, and go alone.
        const fresh = taken.filter(({ output }) => !output);
        if (fresh.length > 0) await workTogether(name, batching, fresh);
        for (const job of taken) if (job.output) await workTogether(name, batching, [job]);
      });
    },
    async finish() {
      stopping.abort(new Error('The server stopped first'));
      for (const alarm of alarms.values()) alarm.abort();
      await Promise.all(workers);
    },
    async tidy() {
      await boss.expire();
      await forgetDoneJobs(database.db);
    },
  };
}

function inside(tx: Tx): PgBoss.ConnectionOptions {
  return { db: { executeSql: (text, values) => runForeignSql(tx, text, values) } };
}

/** Its own upkeep is off, because that throws away failed jobs after 12 hours and waiting ones after 14 days. */
function bossOn({ query }: Handle): PgBoss {
  return new PgBoss({ db: { executeSql: query }, schedule: false, supervise: false });
}
