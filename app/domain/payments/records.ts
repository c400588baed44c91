import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import type { PaymentOrder } from '~/providers/payments/provider';
import { COUNTRIES } from '~/rules/countries';
import { pageOf, type Page, type Paging } from '~/rules/lists';
import { payments } from './tables';

export type Payment = typeof payments.$inferSelect;
export type Direction = Payment['direction'];

/** Lower case, digits and a hyphen, and over 16 characters, which suits every provider. */
export function newReference(direction: Direction): string {
  return `${direction === 'deposit' ? 'dep' : 'wdr'}-${readableCode(14).toLowerCase()}`;
}

export function orderOf({ reference, amount, country }: Payment): PaymentOrder {
  return { reference, amount, currency: COUNTRIES[country].currency };
}

export async function findPayment(db: Db, reference: string): Promise<Payment | undefined> {
  const [payment] = await db.select().from(payments).where(eq(payments.reference, reference));
  return payment;
}

export async function findOwnPayment(
  db: Db,
  playerId: number,
  direction: Direction,
  reference: string,
): Promise<Payment | undefined> {
  const payment = await findPayment(db, reference);
  return payment?.playerId === playerId && payment.direction === direction ? payment : undefined;
}

export async function listPayments(
  db: Db,
  playerId: number,
  direction: Direction,
  paging: Paging,
): Promise<Page<Payment>> {
  const rows = await db
    .select()
    .from(payments)
    .where(and(eq(payments.playerId, playerId), eq(payments.direction, direction)))
    .orderBy(desc(payments.id))
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  return pageOf(rows, paging);
}
