import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Anything that can run a query: the database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** The embedded database has one connection, so inside a transaction every query must use this handle. */
export type Tx = Db & {
  /** For effects outside the database, which must not happen if the transaction rolls back. */
  afterCommit: (effect: () => void) => void;
};

export interface Database {
  db: Db;
  /** For libraries that bring their own SQL. Without values, the text may hold several statements. */
  query: (text: string, values?: unknown[]) => Promise<{ rows: object[] }>;
  /** Runs set-up work while no other process runs its own. */
  exclusively: (work: () => Promise<void>) => Promise<void>;
  migrate: (migrationsFolder: string) => Promise<void>;
  close: () => Promise<void>;
}
