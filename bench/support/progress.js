import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const POLL_MS = 50;

/** Asks until a query finds no rows. A job that has failed spoils the run, which might otherwise never end. */
async function untilNone(database, query) {
  const client = await new pg.Client(database).connect();
  try {
    for (;;) {
      const { rowCount } = await client.query(query);
      const { rows } = await client.query(`select name, output from pgboss.job where state in ('retry', 'failed')`);
      if (rows.length > 0) throw new Error(`A job failed: ${JSON.stringify(rows[0])}`);
      if (rowCount === 0) return;
      await sleep(POLL_MS);
    }
  } finally {
    await client.end();
  }
}

/** Tickets are settled oldest first, so from the other end an open one is found at once. */
export function untilSettled({ database }, { first, last }) {
  return untilNone(
    database,
    `select from tickets where id between ${first} and ${last} and status = 'open' order by id desc limit 1`,
  );
}

/** Until no job of any queue is waiting or running. */
export function untilJobsDone({ database }) {
  return untilNone(database, `select from pgboss.job where state < 'completed' limit 1`);
}

export async function checkBooks(site) {
  const { ok, problems, pendingSettlements } = await site.operator('/audit');
  if (!ok) throw new Error(`The audit failed: ${problems?.[0]}`);
  if (pendingSettlements > 0) throw new Error(`${pendingSettlements} decided tickets are unpaid`);
}
