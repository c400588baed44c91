import type { SQL } from 'drizzle-orm';
import type { MigrationConfig, MigrationMeta } from 'drizzle-orm/migrator';
import { PgDialect, type PgSession } from 'drizzle-orm/pg-core';
import { rowsOf } from './queries';
import type { Db } from './types';

// Everything that depends on what Drizzle does not document. library-internals.each-db.test.js fails if that changes.

interface Internals {
  dialect: object;
  session: { client: object };
}

/** What a database shares with all of its transactions, and with no other database. */
export function familyOf(db: Db): object {
  return (db as unknown as Internals).dialect;
}

/**
 * A prepared query that runs on another handle of its family. Drizzle ties one to the handle that built it, and each
 * transaction is a new handle, so every bet would build its queries again, and spend four times the
 * processor time on each.
 */
export function boundTo<Statement extends object>(db: Db, statement: Statement): Statement {
  return Object.create(statement, { client: { value: (db as unknown as Internals).session.client } }) as Statement;
}

/**
 * Runs SQL that a library wrote, with its own `$1`s, as a bet does to send a job. Passing it through Drizzle's `sql`
 * takes nearly twice the processor time.
 */
export async function runForeignSql(db: Db, text: string, values: unknown[]): Promise<{ rows: object[] }> {
  const query = db._.session.prepareQuery({ sql: text, params: values }, undefined, undefined, false);
  return (await query.execute()) as { rows: object[] };
}

/**
 * Drizzle's `migrate` runs every migration and commits. A restore must stop at its backup's schema, and must undo
 * that with the rest of its transaction.
 */
export function runMigrations(db: Db, migrations: MigrationMeta[], config: MigrationConfig): Promise<void> {
  const session = {
    execute: (query: SQL) => db.execute(query),
    all: (query: SQL) => rowsOf(db, query),
    transaction: db.transaction.bind(db),
  };
  return new PgDialect().migrate(migrations, session as unknown as PgSession, config);
}
