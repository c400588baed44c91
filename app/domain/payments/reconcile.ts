import { and, eq, isNotNull, lt, lte } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { waitBriefly } from '~/platform/wait';
import { DAY, HOUR, later } from '~/rules/time';
import type { Services } from '../services';
import { applyEvidence } from './evidence';
import { methodOf } from './methods';
import { findOwnPayment, FIRST_CHECK_MS, orderOf, type Payment } from './records';
import { isStranded } from './staff-queue';
import { payments } from './tables';
import { sendPayout } from './withdrawals';

/** All at once, so that a provider that hangs costs one time-out. */
const CHECKS_PER_RUN = 10;
/** After this an unpaid deposit is no longer asked about, though a callback still credits it. */
const DEPOSIT_WATCH_MS = 3 * DAY;

/** Callbacks get lost, so a method's pending payments are looked up, less often as they age. Silence is never failure. */
export async function reconcilePayments(services: Services, method: string): Promise<void> {
  const { db, clock } = services;
  const due = await db
    .select()
    .from(payments)
    .where(and(lte(payments.checkAt, new Date()), eq(payments.provider, method)))
    .orderBy(payments.checkAt)
    .limit(CHECKS_PER_RUN);
  await Promise.all(
    due.map(async (payment) => {
      const age = clock.now().getTime() - payment.createdAt.getTime();
      const isGivenUp = payment.direction === 'deposit' && age > DEPOSIT_WATCH_MS;
      const checkAt = isGivenUp ? null : later(new Date(), Math.min(HOUR, Math.max(FIRST_CHECK_MS, age / 2)));
      await db
        .update(payments)
        .set({ checkAt })
        .where(and(eq(payments.id, payment.id), isNotNull(payments.checkAt)));
      await checkPayment(services, payment);
    }),
  );
}

/** Nobody can be asked about a payment whose method is no longer registered, so staff are told. */
export async function reportStrandedPayments(services: Services): Promise<void> {
  const { db, clock, log } = services;
  const isOldDeposit = and(
    eq(payments.direction, 'deposit'),
    lt(payments.createdAt, later(clock.now(), -DEPOSIT_WATCH_MS)),
  );
  await db
    .update(payments)
    .set({ checkAt: null })
    .where(and(isStranded(services), isOldDeposit));
  const stranded = await db.selectDistinct({ method: payments.provider }).from(payments).where(isStranded(services));
  for (const { method } of stranded)
    log.error(
      { where: method },
      `Payments wait for the method ${method}, which is no longer registered. Register it as retired, or end them under Payments`,
    );
}

/** For when the sandbox's clock has jumped. */
export async function makePaymentChecksDue(db: Db): Promise<void> {
  await db.update(payments).set({ checkAt: new Date() }).where(isNotNull(payments.checkAt));
}

/** A player's return from a checkout proves nothing, but it is a good moment to ask the provider. */
export async function freshDeposit(
  services: Services,
  playerId: number,
  reference: string,
): Promise<Payment | undefined> {
  const read = (): Promise<Payment | undefined> => findOwnPayment(services.db, playerId, 'deposit', reference);
  const deposit = await read();
  if (!deposit?.checkoutUrl || !deposit.checkAt || (await services.limits.take('checks-per-deposit', reference)))
    return deposit;
  let isChecked = false;
  void checkPayment(services, deposit).then(() => (isChecked = true));
  await waitBriefly(() => Promise.resolve(isChecked));
  return read();
}

async function checkPayment(services: Services, payment: Payment): Promise<void> {
  const { reference, direction, provider, providerId } = payment;
  const { deposits, payouts } = methodOf(services, payment) ?? {};
  const sender = payouts?.sender === 'staff' ? undefined : payouts?.sender;
  const logged = (err: unknown): void => services.log.error({ err, reference }, 'A payment could not be checked');
  const order = orderOf(payment);
  await (direction === 'deposit' ? deposits?.lookUp(order, providerId) : sender?.lookUp(order))
    ?.then((evidence) => (evidence?.reference === reference ? applyEvidence(services, provider, evidence) : undefined))
    .catch(logged);
  if (direction === 'payout') await sendPayout(services, reference).catch(logged);
}
