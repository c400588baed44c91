import { sql, type Placeholder } from 'drizzle-orm';
import type { Db } from './types';

export type Slots<Name extends string> = Record<Name, Placeholder>;

interface Statement<Result> {
  execute: (values: Record<string, unknown>) => Promise<Result>;
}

/** Drizzle's own fields: one dialect for a database and all of its transactions, and a connection for each. */
interface Insides {
  dialect: object;
  session: { client: object };
}

const SLOTS = new Proxy({}, { get: (_, name: string) => sql.placeholder(name) });

/**
 * For queries on every request, which take Drizzle longer to build than PostgreSQL to run. Drizzle ties a prepared
 * query to the handle that built it; this one is built once and runs on any, a transaction too.
 */
export function prepared<Name extends string, Result>(
  build: (db: Db, slots: Slots<Name>) => { prepare: (name: string) => Statement<Result> },
): (db: Db, values: Record<Name, unknown>) => Promise<Result> {
  const statements = new WeakMap<object, Statement<Result>>();
  return (db, values) => {
    const { dialect, session } = db as unknown as Insides;
    const statement = statements.get(dialect) ?? build(db, SLOTS as Slots<Name>).prepare('');
    statements.set(dialect, statement);
    return (Object.create(statement, { client: { value: session.client } }) as Statement<Result>).execute(values);
  };
}
