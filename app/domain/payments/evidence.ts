import { and, eq, isNotNull, lte } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Evidence } from '~/providers/payments/provider';
import { present } from '~/rules/lists';
import { DAY, HOUR, later, MINUTE } from '~/rules/time';
import type { Services } from '../services';
import { lockWallets, postCredits, type Transfer } from '../wallet/ledger';
import { findPayment, orderOf, type Payment } from './records';
import { payments } from './tables';
import { sendPayout } from './withdrawals';

const CHECKS_PER_RUN = 100;
/** After this an unpaid deposit is no longer asked about, though a callback still credits it. */
const DEPOSIT_WATCH_MS = 3 * DAY;

/** Ends a payment on the provider's word, once. False if the evidence does not match a payment of ours. */
export async function applyEvidence(services: Services, provider: string, evidence: Evidence): Promise<boolean> {
  const known = await findPayment(services.db, evidence.reference);
  if (!known || !matches(known, provider, evidence)) {
    services.log.warn(
      { provider, reference: evidence.reference },
      'A provider reported a payment that matches none of ours',
    );
    return false;
  }

  await inTransaction(services.db, async (tx) => {
    await lockWallets(tx, [known.playerId]);
    const payment = present(await findPayment(tx, known.reference), 'the payment');
    // A checkout that was given up can still be paid. A released withdrawal is closed for good.
    const paidLate = payment.direction === 'deposit' && payment.status === 'failed' && evidence.outcome === 'paid';
    if (payment.status !== 'pending' && !paidLate) return;

    await tx
      .update(payments)
      .set({ status: evidence.outcome, endedAt: services.clock.now(), checkAt: null })
      .where(eq(payments.id, payment.id));
    await postCredits(services, tx, transfersFor(payment, evidence.outcome));
  });
  return true;
}

/** Callbacks get lost, so pending payments are looked up, less often as they age. Silence is never failure. */
export async function reconcilePayments(services: Services): Promise<void> {
  const { db, clock, cashiers, log } = services;
  const due = await db
    .select()
    .from(payments)
    .where(lte(payments.checkAt, new Date()))
    .orderBy(payments.checkAt)
    .limit(CHECKS_PER_RUN);
  for (const { id, reference, direction, country, provider, createdAt } of due) {
    const age = clock.now().getTime() - createdAt.getTime();
    const checkAt =
      direction === 'deposit' && age > DEPOSIT_WATCH_MS
        ? null
        : later(new Date(), Math.min(HOUR, Math.max(MINUTE, age)));
    await db
      .update(payments)
      .set({ checkAt })
      .where(and(eq(payments.id, id), isNotNull(payments.checkAt)));
    try {
      if (direction === 'payout') await sendPayout(services, reference);
      const evidence = await cashiers[country].lookUp(reference);
      if (evidence) await applyEvidence(services, provider, evidence);
    } catch (err) {
      log.error({ err, reference }, 'A payment could not be checked');
    }
  }
}

function matches(payment: Payment, provider: string, { direction, amount, currency }: Evidence): boolean {
  const order = orderOf(payment);
  return (
    payment.provider === provider &&
    payment.direction === direction &&
    order.amount === amount &&
    order.currency === currency
  );
}

function transfersFor(
  { playerId, reference, direction, amount, tax }: Payment,
  outcome: Evidence['outcome'],
): Transfer[] {
  // One key for every ending, so the database itself refuses a second.
  const ending = { playerId, reference, key: `${reference}:end` };
  if (direction === 'deposit') {
    return outcome === 'paid'
      ? [{ ...ending, kind: 'deposit', movements: { provider: -amount, 'tax-deposit': tax, cash: amount - tax } }]
      : [];
  }
  const held = amount + tax;
  return outcome === 'paid'
    ? [{ ...ending, kind: 'withdrawal-paid', movements: { held: -held, provider: amount, 'tax-withdrawal': tax } }]
    : [{ ...ending, kind: 'withdrawal-released', movements: { held: -held, cash: held } }];
}
