import { eq } from 'drizzle-orm';
import { present } from '~/lib/lists';
import type { Db } from './database/types';
import { installation } from './tables';

export async function readStoredValue<Value extends object>(db: Db, name: string): Promise<Value | undefined> {
  return (await db.select().from(installation).where(eq(installation.name, name)))[0]?.value as Value | undefined;
}

export async function storeValue(db: Db, name: string, value: object): Promise<void> {
  await db
    .insert(installation)
    .values({ name, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } });
}

/** The first value that any process offered. */
export async function storeValueIfAbsent<Value extends object>(db: Db, name: string, value: Value): Promise<Value> {
  await db.insert(installation).values({ name, value }).onConflictDoNothing();
  return present(await readStoredValue<Value>(db, name), name);
}
