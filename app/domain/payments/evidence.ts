import { and, eq } from 'drizzle-orm';
import { inTransaction, advisoryLock } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import type { Evidence } from '~/providers/payments/provider';
import type { Services } from '../services';
import { completePayout, failDeposit, receiveDeposit, returnPayout } from './postings';
import { advancePayment, lockPayment, orderOf, type Payment } from './records';
import { payments } from './tables';

/** Acts on the word of the method of this name, once, in whatever order and however often it comes. */
export function applyEvidence(services: Services, provider: string, evidence: Evidence): Promise<void> {
  const { reference, receipt } = evidence;
  return inTransaction(services.db, async (tx) => {
    const receiptHolder = receipt ? await claimReceipt(tx, provider, receipt) : undefined;
    const payment = await lockPayment(tx, reference);
    if (payment?.provider !== provider || payment.direction !== evidence.direction)
      return services.log.warn({ provider, reference }, 'A provider reported a payment that is not one of ours');
    if (!fits(payment, evidence) || (receiptHolder && receiptHolder.id !== payment.id))
      return dispute(services, tx, payment, evidence);
    await (payment.direction === 'deposit' ? endDeposit : endPayout)(services, tx, payment, evidence);
  });
}

/** One payment can be reported in two ways at once, so those who hold its receipt take turns. Gives the payment that has it. */
export async function claimReceipt(tx: Tx, provider: string, receipt: string): Promise<Payment | undefined> {
  await advisoryLock(tx, `receipt:${receipt}`);
  const [holder] = await tx
    .select()
    .from(payments)
    .where(and(eq(payments.provider, provider), eq(payments.receipt, receipt)));
  return holder;
}

function fits(payment: Payment, { money, providerId, receipt }: Evidence): boolean {
  const { amount, currency } = orderOf(payment);
  const agree = (ours: string | null, theirs?: string): boolean => !ours || !theirs || ours === theirs;
  return (
    (!money || (money.amount === amount && money.currency === currency)) &&
    agree(payment.providerId, providerId) &&
    agree(payment.receipt, receipt)
  );
}

async function dispute(
  { log }: Services,
  tx: Tx,
  payment: Payment,
  { outcome, money, receipt }: Evidence,
): Promise<void> {
  log.warn({ reference: payment.reference }, 'A provider’s report does not fit the payment');
  await advancePayment(tx, payment, { dispute: { outcome, money, receipt } });
}

async function endDeposit(services: Services, tx: Tx, deposit: Payment, evidence: Evidence): Promise<void> {
  const { outcome, money, receipt } = evidence;
  const isOpen = deposit.status === 'pending' || deposit.status === 'failed';
  if (outcome !== 'paid') {
    const isNews = deposit.status === 'pending' || (isOpen && outcome === 'reversed' && deposit.failure !== outcome);
    if (isNews) await failDeposit(services, tx, deposit, outcome);
    else if (outcome === 'reversed' && !isOpen) await dispute(services, tx, deposit, evidence);
    return;
  }
  // A success that arrives after its own reversal is only late.
  if (deposit.failure === 'reversed' || (deposit.dispute && !money)) return;
  const confirmed = await advancePayment(tx, deposit, { receipt: receipt ?? deposit.receipt });
  if (isOpen) await receiveDeposit(services, tx, confirmed);
}

async function endPayout(services: Services, tx: Tx, payout: Payment, evidence: Evidence): Promise<void> {
  const { outcome, money, receipt } = evidence;
  const { status, failure } = payout;
  if (outcome !== 'paid') {
    if (status === 'pending' || (status === 'paid' && outcome === 'reversed'))
      await returnPayout(services, tx, payout, outcome);
    else if (status === 'paid') await dispute(services, tx, payout, evidence);
  } else if (status === 'pending') {
    if (money || !payout.dispute)
      await completePayout(services, tx, await advancePayment(tx, payout, { receipt: receipt ?? null }));
    // A success that arrives after its own reversal is only late.
  } else if (status !== 'paid' && failure !== 'reversed') await dispute(services, tx, payout, evidence);
}
