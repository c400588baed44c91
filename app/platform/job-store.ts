import { sql, type SQL } from 'drizzle-orm';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import { isAnyOf, rowsOf } from './database/queries';
import type { Db } from './database/types';

// Everything that reads or writes pg-boss's tables. Its API cannot list or count failed jobs, renew a lease, give a job
// all of its tries again, or read jobs in a backup's snapshot; and its upkeep throws failed jobs away.
// library-internals.each-db.test.js fails if the tables change.

export interface FailedJob {
  id: string;
  queue: string;
  data: object;
  tries: number;
  cause: string;
  at: string;
}

export function queueHealth(
  db: Db,
): Promise<{ queue: string; waiting: number; failed: number; oldestSeconds: number }[]> {
  return rowsOf(
    db,
    sql`select queue.name as queue,
        count(*) filter (where state < 'completed') as waiting,
        count(*) filter (where state = 'failed') as failed,
        coalesce(extract(epoch from now() - min(job.created_on) filter (where state < 'completed')), 0)::int
          as "oldestSeconds"
      from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed'
      where queue.name !~ '^__' group by 1 order by 1`,
  );
}

/** Jobs that have used up their tries, newest first. */
export async function failedJobs(db: Db, paging: Paging): Promise<Page<FailedJob>> {
  const query = sql`select id, name as queue, data, retry_count + 1 as tries, to_json(completed_on) as at,
      coalesce(output ->> 'message', output #>> '{value,message}', '') as cause
    from pgboss.job where state = 'failed'
    order by completed_on desc limit ${paging.size + 1} offset ${(paging.page - 1) * paging.size}`;
  return pageOf(await rowsOf<FailedJob>(db, query), paging);
}

export async function isFailedJob(db: Db, id: string): Promise<boolean> {
  return (await rowsOf(db, sql`select from pgboss.job where state = 'failed' and id::text = ${id}`)).length > 0;
}

const ALL_TRIES_AGAIN = sql`state = 'retry', retry_count = 0, completed_on = null, start_after = now()`;

/** False if it is no longer a failed job. */
export async function retryJob(db: Db, id: string): Promise<boolean> {
  const query = sql`update pgboss.job set ${ALL_TRIES_AGAIN} where state = 'failed' and id::text = ${id} returning id`;
  return (await rowsOf(db, query)).length > 0;
}

export async function retryFailedJobs(db: Db): Promise<void> {
  await db.execute(sql`update pgboss.job set ${ALL_TRIES_AGAIN} where state = 'failed'`);
}

/** Gives up on a failed job for good. False if it is no longer one. */
export async function discardJob(db: Db, id: string): Promise<boolean> {
  const query = sql`delete from pgboss.job where state = 'failed' and id::text = ${id} returning id`;
  return (await rowsOf(db, query)).length > 0;
}

/** Starts the time that these jobs may take again, since their worker is still alive. */
export async function renewLeases(db: Db, queue: string, jobs: readonly { id: string }[]): Promise<void> {
  const ids = jobs.map(({ id }) => id);
  await db.execute(
    sql`update pgboss.job set started_on = now() where name = ${queue} and ${isAnyOf(sql`id`, ids)} and state = 'active'`,
  );
}

export async function forgetDoneJobs(db: Db): Promise<void> {
  await db.execute(sql`delete from pgboss.job
    where state in ('completed', 'cancelled') and completed_on < now() - interval '15 minutes'`);
}

/** The query for each job's `name` and `data`, oldest first. Null if this database has never had a queue. */
export async function unfinishedJobsQuery(db: Db): Promise<SQL | null> {
  if ((await rowsOf(db, sql`select from pg_namespace where nspname = 'pgboss'`)).length === 0) return null;
  return sql`select name, data from pgboss.job where state not in ('completed', 'cancelled') order by created_on`;
}
