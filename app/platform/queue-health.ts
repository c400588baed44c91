import { sql } from 'drizzle-orm';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import { rowsOf } from './database/queries';
import type { Db } from './database/types';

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
    sql`select queue.name as queue, count(*) filter (where state < 'completed') as waiting, count(*) filter (where state = 'failed') as failed,
        coalesce(extract(epoch from now() - min(job.created_on) filter (where state < 'completed')), 0)::int as "oldestSeconds"
      from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed' where queue.name !~ '^__' group by 1 order by 1`,
  );
}

/** Jobs that have used up their tries, newest first. */
export async function failedJobs(db: Db, paging: Paging): Promise<Page<FailedJob>> {
  const query = sql`select id, name as queue, data, retry_count + 1 as tries, to_json(completed_on) as at,
 coalesce(output ->> 'message', output #>> '{value,message}', '') as cause from pgboss.job where state = 'failed'
    order by completed_on desc limit ${paging.size + 1} offset ${(paging.page - 1) * paging.size}`;
  return pageOf(await rowsOf<FailedJob>(db, query), paging);
}

export async function isFailedJob(db: Db, id: string): Promise<boolean> {
  return (await rowsOf(db, sql`select from pgboss.job where state = 'failed' and id::text = ${id}`)).length > 0;
}

/** False if it is no longer a failed job. */
export async function retryJob(db: Db, id: string): Promise<boolean> {
  const query = sql`update pgboss.job set state = 'retry', retry_count = 0, completed_on = null, start_after = now()
    where state = 'failed' and id::text = ${id} returning id`;
  return (await rowsOf(db, query)).length > 0;
}

/** Gives up on a failed job for good. False if it is no longer one. */
export async function discardJob(db: Db, id: string): Promise<boolean> {
  const query = sql`delete from pgboss.job where state = 'failed' and id::text = ${id} returning id`;
  return (await rowsOf(db, query)).length > 0;
}
