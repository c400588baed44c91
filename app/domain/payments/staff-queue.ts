import { eq, inArray, lt, notInArray, or, sql, type SQL } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import { digest } from '~/platform/secrets';
import type { Contact } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import type { PayoutChange } from '~/rules/payment-states';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later } from '~/rules/time';
import { asPlayer, findByContact, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { wallets } from '../wallet/tables';
import { believeReport, bookedBefore, payBillMethodOf } from './doubted-reports';
import { isPaidByHand, methodOf } from './methods';
import {
  completePayout,
  creditDeposit,
  depositRefusal,
  holdDeposit,
  recordArrival,
  returnDeposit,
  returnPayout,
} from './postings';
import { changesSinceDecided, isBlocked, recheckPayout } from './payout-checks';
import { advancePayment, approvedAt, findPayment, lockPayment, stepNow, type Payment } from './records';
import { payments } from './tables';
import { queuePayout } from './withdrawals';

/** A payout that the provider has not ended by then is shown to staff. */
const STUCK_AFTER_MS = HOUR;

export const PAYMENT_QUEUES = ['all', 'review', 'byHand', 'held', 'doubted', 'stuck'] as const;
export const PAYMENT_RULINGS = [
  'approve',
  'reject',
  'mark-paid',
  'credit',
  'return',
  'dismiss',
  'book',
  'believe',
  'discard',
] as const;
export type PaymentRuling = (typeof PAYMENT_RULINGS)[number];
const BOOKINGS: readonly PaymentRuling[] = ['book', 'believe'];

export interface StaffRuling {
  reference: string;
  ruling: PaymentRuling;
  /** The player sees this: the reason for a refusal, or the reference of a transfer made by hand. */
  note?: string;
  /** Whom to credit with money that named nobody. */
  player?: Contact;
  /** The payment as staff saw it, from `versionOf`. */
  version: string;
  by: string;
}

export interface QueuedPayment {
  payment: Payment;
  player: Player | null;
  cash: Minor | null;
  changes: PayoutChange[];
  /** The payment that already has the receipt that was reported. */
  booked: Payment | null;
  rulings: PaymentRuling[];
}

/** Unfinished, by a method that is no longer registered. */
export function isStranded({ providers }: Services): SQL {
  const { provider, status, direction, checkAt } = payments;
  return sql`(${notInArray(provider, [...providers.methods.keys()])}
    and (${status} = 'review' or ${status} = 'pending' and (${direction} = 'payout' or ${checkAt} is not null)))`;
}

export async function paymentsForStaff(
  services: Services,
  queue: (typeof PAYMENT_QUEUES)[number],
  paging: Paging,
): Promise<Page<QueuedPayment>> {
  const { db, clock } = services;
  const isPaying = sql`${payments.status} = 'pending' and ${payments.direction} = 'payout'`;
  const isDoubted = sql`${payments.dispute} ? 'doubted'`;
  const byHand = [...services.providers.methods.values()].filter(isPaidByHand).map(({ name }) => name);
  const queues = {
    review: sql`${payments.status} = 'review'`,
    byHand: sql`${isPaying} and ${inArray(payments.provider, byHand)}`,
    held: sql`${payments.status} = 'held'`,
    doubted: sql`${payments.dispute} is not null and ${isDoubted} and ${payments.status} <> 'held'`,
    stuck: sql`${payments.dispute} is not null and not ${isDoubted} or ${isPaying} and ${notInArray(payments.provider, byHand)}
      and ${lt(payments.createdAt, later(clock.now(), -STUCK_AFTER_MS))} or ${isStranded(services)}`,
  };
  const rows = await db
    .select({ payment: payments, player: players, cash: wallets.cash })
    .from(payments)
    .leftJoin(players, eq(players.id, payments.playerId))
    .leftJoin(wallets, eq(wallets.playerId, payments.playerId))
    .where(queue === 'all' ? or(...Object.values(queues)) : queues[queue])
    .orderBy(payments.id)
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  const queued = rows.map(async ({ payment, player, cash }) => {
    const changes = player ? await changesSinceDecided(services, db, payment, player) : [];
    const booked = await bookedBefore(db, payment);
    const rulings = rulingsFor(services, payment, changes).filter((ruling) => !booked || !BOOKINGS.includes(ruling));
    return { payment, cash, player: player && asPlayer(player), changes, booked, rulings };
  });
  return pageOf(await Promise.all(queued), paging);
}

/** What staff may do with a payment as it stands. */
function rulingsFor(services: Services, payment: Payment, changes: readonly PayoutChange[]): PaymentRuling[] {
  const { direction, country, status, dispute } = payment;
  const method = methodOf(services, payment);
  if (status === 'review') return isBlocked(changes) || !method ? ['reject'] : ['approve', 'reject'];
  if (status === 'held') return ['credit', 'return'];
  if (direction === 'payout' && status === 'pending') {
    const isStuck = services.clock.now() > later(approvedAt(payment) ?? payment.createdAt, STUCK_AFTER_MS);
    return !method || isPaidByHand(method) || isStuck ? ['mark-paid', 'reject'] : [];
  }
  if (!dispute) return [];
  if (dispute.doubted) return payBillMethodOf(services, payment) ? ['believe', 'discard'] : ['discard'];
  const arrived =
    direction === 'deposit' && dispute.outcome === 'paid' && dispute.money?.currency === COUNTRIES[country].currency;
  return arrived ? ['dismiss', 'book'] : ['dismiss'];
}

/** Changes whenever something happens that staff should know of before they rule. */
export function versionOf({ timeline, attempts, dispute }: Payment, changes: readonly PayoutChange[]): string {
  return digest(JSON.stringify([timeline.length, attempts, dispute, changes])).slice(0, 12);
}

export function ruleOnPayment(
  services: Services,
  { reference, ruling, player, version, ...byStaff }: StaffRuling,
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const known = await findPayment(tx, reference);
    const namedId = known && player && (await findByContact(tx, known.country, player))?.id;
    const locked = await lockPayment(tx, reference, namedId);
    if (!locked) return refuse('not-found');
    const changes = await recheckPayout(services, tx, locked);
    if (!rulingsFor(services, locked, changes).includes(ruling))
      return refuse(locked.status === 'review' && ruling === 'approve' ? 'payout-blocked' : 'already-decided');
    if (version !== versionOf(locked, changes)) return refuse('payment-moved');
    if (!byStaff.note && ['reject', 'mark-paid', 'return'].includes(ruling)) return refuse('note-missing');
    // A dismissed doubt must not let a later look-up settle the payment after all.
    const payment = await advancePayment(tx, locked, { dispute: null, checkAt: null });

    if (ruling === 'approve') {
      await advancePayment(tx, payment, { status: 'pending' }, stepNow(services, 'approved', byStaff));
      if (!isPaidByHand(methodOf(services, payment))) await queuePayout(services, tx, reference);
    }
    if (ruling === 'reject') await returnPayout(services, tx, payment, 'rejected', byStaff);
    if (ruling === 'mark-paid') await completePayout(services, tx, payment, byStaff);
    if (ruling === 'return') await returnDeposit(services, tx, payment, byStaff);
    if (ruling === 'believe' && !(await believeReport(services, tx, locked))) return refuse('receipt-booked');
    if (ruling === 'book' && locked.dispute?.money) {
      const {
        money: { amount },
        receipt = null,
      } = locked.dispute;
      if (receipt && (await tx.$count(payments, eq(payments.receipt, receipt)))) return refuse('already-decided');
      await holdDeposit(
        services,
        tx,
        await recordArrival(services, tx, { ...payment, amount, receipt, party: reference }),
        'mismatch',
      );
    }
    if (ruling === 'credit') {
      const playerId = payment.playerId ?? namedId;
      if (!playerId) return refuse('player-unknown');
      if (await depositRefusal(services, tx, playerId, payment.amount)) return refuse('credit-forbidden');
      await creditDeposit(services, tx, { ...payment, playerId }, byStaff);
    }
    return accept(null);
  });
}
