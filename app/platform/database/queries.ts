import { sql, type Placeholder, type SQL, type SQLWrapper } from 'drizzle-orm';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import type { Refusal, Result } from '~/rules/refusal';
import type { Db, Tx } from './types';

export async function inTransaction<Value>(db: Db, work: (tx: Tx) => Promise<Value>): Promise<Value> {
  const effects: (() => void)[] = [];
  const value = await db.transaction((tx) =>
    work(Object.assign(tx, { afterCommit: (effect: () => void) => void effects.push(effect) })),
  );
  // Inside another transaction this was only a savepoint, and the effects wait for that one.
  for (const effect of effects)
    if ('afterCommit' in db) (db as Tx).afterCommit(effect);
    else effect();
  return value;
}

/** A transaction that is rolled back if the work ends in a refusal. */
export async function refusableTransaction<Value>(
  db: Db,
  work: (tx: Tx) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const rollback = new Error('Refused');
  let refusal: Refusal | undefined;
  try {
    return await inTransaction(db, async (tx) => {
      const result = await work(tx);
      if (result.ok) return result;
      refusal = result;
      throw rollback;
    });
  } catch (error) {
    if (error === rollback && refusal) return refusal;
    throw error;
  }
}

export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** `column = any(…)` with a single parameter, however long the list. */
export function isAnyOf(column: SQLWrapper, values: readonly (string | number)[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

/**
 * For a few ids in a statement that runs on every bet. Told the list's length, PostgreSQL finds that a plan made for it
 * beats the kept one, and so plans the statement again each time, which takes as long as running it.
 */
export function isOneOfIds(column: SQLWrapper, ids: readonly number[] | Placeholder): SQL {
  return sql`${column} = any((select ${sql.param(ids)}::bigint[])::bigint[])`;
}

/** Many rows as one parameter, named `given`, for set-based writes. `columns` is a fixed SQL column list. */
export function jsonRows(rows: readonly object[], columns: string): SQL {
  return sql`jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as given(${sql.raw(columns)})`;
}

/** Makes transactions that name the same thing take turns. */
export async function advisoryLock(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

/** For a transaction that waits on a file between statements. PostgreSQL would take a long pause for a vanished client. */
export async function allowPauses(tx: Db): Promise<void> {
  await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`);
  await tx.execute(sql`set local tcp_user_timeout = 0`);
}

/** One page of an ordered query. */
export async function paged<Row>(
  query: { limit: (rows: number) => { offset: (rows: number) => PromiseLike<Row[]> } },
  paging: Paging,
): Promise<Page<Row>> {
  return pageOf(await query.limit(paging.size + 1).offset((paging.page - 1) * paging.size), paging);
}

/** A `like` pattern in which the typed text stays text. */
export function containing(typed: string): string {
  return `%${typed.replace(/[\\%_]/g, '\\$&')}%`;
}
