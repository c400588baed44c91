import { and, eq, gte, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Product } from '~/rules/products';
import { transfers } from './tables';

type PostedTransfer = typeof transfers.$inferSelect;

export async function firstDeposit(db: Db, playerId: number): Promise<PostedTransfer | undefined> {
  return (await db.select().from(transfers).where(isDepositOf(playerId)).orderBy(transfers.id).limit(1))[0];
}

export async function findDeposit(db: Db, playerId: number, reference: string): Promise<PostedTransfer | undefined> {
  const [paid] = await db
    .select()
    .from(transfers)
    .where(and(isDepositOf(playerId), eq(transfers.reference, reference)));
  return paid;
}

export async function hasStakedSince(db: Db, playerId: number, product: Product, since: Date): Promise<boolean> {
  const stakes = await db
    .select({ id: transfers.id })
    .from(transfers)
    .where(
      and(
        eq(transfers.playerId, playerId),
        eq(transfers.kind, 'stake'),
        eq(transfers.product, product),
        gte(transfers.createdAt, since),
      ),
    )
    .limit(1);
  return stakes.length > 0;
}

function isDepositOf(playerId: number): SQL | undefined {
  return and(eq(transfers.playerId, playerId), eq(transfers.kind, 'deposit'));
}
