import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { inTransaction, rowsOf, advisoryLock } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { readStoredValue, storeValue } from '~/platform/stored-values';
import { COUNTRIES } from '~/rules/countries';

const TRANSFERS_PER_STEP = 20_000;
const LOCK_NOT_AVAILABLE = '55P03';

const LOCAL_DAY = sql.raw(
  `(created_at at time zone 'UTC' + interval '1 minute' * case currency ${Object.values(COUNTRIES)
    .map(({ currency, utcOffsetMinutes }) => `when '${currency}' then ${utcOffsetMinutes}`)
    .join(' ')} end)::date`,
);

/** Adds new transfers to the daily sums, so that a report costs the same however long the ledger grows. */
export async function rollUpLedger(db: Db): Promise<void> {
  const last = await lastCommittedId(db);
  while (await inTransaction(db, (tx) => rollUpStep(tx, last))) await nextTurn();
}

/** Ids are not committed in order. The lock waits for transfers that are under way, so none below the answer can still appear. */
async function lastCommittedId(db: Db): Promise<number> {
  try {
    return await inTransaction(db, async (tx) => {
      await tx.execute(sql`set local lock_timeout = '250ms'`);
      await tx.execute(sql`lock table transfers in share mode`);
      return (await rowsOf<{ id: number }>(tx, sql`select coalesce(max(id), 0) as id from transfers`))[0]?.id ?? 0;
    });
  } catch (error) {
    // Bets queue behind the lock, so it gives way, and the next run catches up.
    if ((error as { cause?: { code?: string } }).cause?.code === LOCK_NOT_AVAILABLE) return 0;
    throw error;
  }
}

async function rollUpStep(tx: Tx, last: number): Promise<boolean> {
  await advisoryLock(tx, 'roll-up');
  const from = (await readStoredValue<{ id: number }>(tx, 'rolled-up'))?.id ?? 0;
  const to = Math.min(last, from + TRANSFERS_PER_STEP);
  if (to <= from) return false;
  await tx.execute(sql`
    with fresh as (
      select id, player_id, currency, kind, ${LOCAL_DAY} as day, coalesce(game, product, '') as product
      from transfers where id > ${from} and id <= ${to}
    ), summed as (
      insert into ledger_days (currency, day, kind, product, account, amount)
      select currency, day, kind, product, account, sum(amount) from fresh join entries on transfer_id = id
      where transfer_id > ${from} and transfer_id <= ${to} group by 1, 2, 3, 4, 5
      on conflict (currency, day, kind, product, account) do update set amount = ledger_days.amount + excluded.amount
    ), played as (
      select distinct currency, fresh.day, player_id from fresh left join last_played using (player_id)
      where kind = 'stake' and (fresh.day <= last_played.day) is not true
    ), marked as (
      insert into last_played (player_id, day) select player_id, max(day) from played group by 1 on conflict (player_id) do update set day = excluded.day
    )
    insert into active_days (currency, day, players) select currency, day, count(*) from played group by 1, 2
    on conflict (currency, day) do update set players = active_days.players + excluded.players`);
  await storeValue(tx, 'rolled-up', { id: to });
  return true;
}
