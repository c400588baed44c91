import { and, desc, eq } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import type { PaymentOrder, PayoutDestination } from '~/providers/payments/provider';
import { COUNTRIES } from '~/rules/countries';
import { pageOf, present, type Page, type Paging } from '~/lib/lists';
import type { PaymentStep } from '~/rules/payment-states';
import { SECOND } from '~/rules/time';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { payments } from './tables';

export type Payment = typeof payments.$inferSelect;
export type Direction = Payment['direction'];

/** How long a callback is waited for before the provider is asked. */
export const FIRST_CHECK_MS = 15 * SECOND;

/** A deposit's fits the 12 characters of M-Pesa's account reference; a payout's passes Paystack's least of 16. */
export function newReference(direction: Direction): string {
  return (direction === 'deposit' ? `d${readableCode(11)}` : `wdr-${readableCode(14)}`).toLowerCase();
}

export function orderOf({ reference, amount, country }: Payment): PaymentOrder {
  return { reference, amount, currency: COUNTRIES[country].currency };
}

export function destinationOf({ secrets }: Services, { sealedDestination }: Payment): PayoutDestination {
  return JSON.parse(secrets.unseal(present(sealedDestination, 'a destination'))) as PayoutDestination;
}

/** When a payout was last approved, by staff or by itself. */
export function approvedAt({ timeline }: Payment): Date | undefined {
  const approval = timeline.findLast(({ step }) => step === 'approved');
  return approval && new Date(approval.at);
}

export function stepNow(
  { clock }: Services,
  step: PaymentStep['step'],
  about?: Pick<PaymentStep, 'note' | 'by'>,
): PaymentStep {
  return { step, at: clock.now().toISOString(), ...about };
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

/** Locks the owner's wallet, and then the payment: always in that order. */
export async function lockPayment(tx: Tx, reference: string, ownerId?: number): Promise<Payment | undefined> {
  const owners = [ownerId, (await findPayment(tx, reference))?.playerId].filter((id) => typeof id === 'number');
  await lockWallets(tx, owners);
  const [payment] = await tx.select().from(payments).where(eq(payments.reference, reference)).for('update');
  return payment;
}

/** Saves a change to a locked payment, with the step that it adds to the timeline. */
export async function advancePayment(
  tx: Tx,
  payment: Payment,
  change: Partial<Payment>,
  step?: PaymentStep,
): Promise<Payment> {
  const timeline = step ? [...payment.timeline, step] : payment.timeline;
  await tx
    .update(payments)
    .set({ ...change, timeline })
    .where(eq(payments.id, payment.id));
  return { ...payment, ...change, timeline };
}

/** A callback can outrun the provider's reply, so this never touches the status. */
export function markSent(services: Services, reference: string, details: Partial<Payment> = {}): Promise<Payment> {
  return inTransaction(services.db, async (tx) => {
    const payment = present(await lockPayment(tx, reference), `payment ${reference}`);
    const isNews = payment.status === 'pending' && !payment.sentAt;
    return advancePayment(
      tx,
      payment,
      { ...details, sentAt: payment.sentAt ?? services.clock.now() },
      isNews ? stepNow(services, 'sent') : undefined,
    );
  });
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

export function countPayments(db: Db, playerId: number, direction: Direction): Promise<number> {
  return db.$count(payments, and(eq(payments.playerId, playerId), eq(payments.direction, direction)));
}
