import { eq } from 'drizzle-orm';
import { present } from '~/rules/lists';
import type { Db } from './database/types';
import { installation } from './tables';

export async function readFact<Value extends object>(db: Db, name: string): Promise<Value | undefined> {
  return (await db.select().from(installation).where(eq(installation.name, name)))[0]?.value as Value | undefined;
}

export async function writeFact(db: Db, name: string, value: object): Promise<void> {
  await db
    .insert(installation)
    .values({ name, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } });
}

/** The first value that any process offered. */
export async function firstFact<Value extends object>(db: Db, name: string, value: Value): Promise<Value> {
  await db.insert(installation).values({ name, value }).onConflictDoNothing();
  return present(await readFact<Value>(db, name), name);
}
