import { sql, type Placeholder } from 'drizzle-orm';
import { boundTo, familyOf } from './drizzle-internals';
import type { Db } from './types';

export type Slots<Name extends string> = Record<Name, Placeholder>;

interface Statement<Result> {
  execute: (values: Record<string, unknown>) => Promise<Result>;
}

const SLOTS = new Proxy({}, { get: (_, name: string) => sql.placeholder(name) });

/**
 * For queries on every request, which take Drizzle longer to build than PostgreSQL to run. It is built once, and runs
 * on any handle, a transaction too.
 */
export function prepared<Name extends string, Result>(
  build: (db: Db, slots: Slots<Name>) => { prepare: (name: string) => Statement<Result> },
): (db: Db, values: Record<Name, unknown>) => Promise<Result> {
  const statements = new WeakMap<object, Statement<Result>>();
  return (db, values) => {
    const statement = statements.get(familyOf(db)) ?? build(db, SLOTS as Slots<Name>).prepare('');
    statements.set(familyOf(db), statement);
    return boundTo(db, statement).execute(values);
  };
}
