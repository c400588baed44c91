import { and, between, eq, isNotNull, sql } from 'drizzle-orm';
import { readStoredValue, storeValue, storeValueIfAbsent } from '~/platform/stored-values';
import type { PayBillPayment } from '~/providers/payments/provider';
import { MINUTE, wallClock } from '~/rules/time';
import type { Services } from '../services';
import { confirmReports, isPayment, keepDoubtedReport } from './doubted-reports';
import { can, type MethodWith } from './methods';
import { receivePayBill } from './paybill';
import { payments } from './tables';

/** Each pull goes back over this much of the last, since a payment can be listed late. */
const OVERLAP_MS = 30 * MINUTE;
/** By then a prompt has been paid and listed, if it ever will be. */
const LISTED_AFTER_MS = 10 * MINUTE;

/** Real times, in milliseconds. */
interface Progress {
  /** When pulling began on a site that already took payments. Staff may have made up by hand for what it lost before. */
  beganAt: number;
  /** Everything up to here has been fetched. An empty list proves nothing, and does not move it. */
  fetchedUntil: number;
  answeredAt: number;
  /** Why the last pull failed, and what to do. */
  fault?: string;
}

const progressKey = (method: string): string => `paybill-pull:${method}`;

/** The methods whose last pull failed. */
export async function pullFaults({ db, providers }: Services): Promise<{ method: string; fault: string }[]> {
  const methods = [...providers.methods.values()].filter(can('payBill'));
  const faults = methods.map(async ({ name, label }) => {
    const fault = (await readStoredValue<Progress>(db, progressKey(name)))?.fault;
    return fault ? [{ method: label, fault }] : [];
  });
  return (await Promise.all(faults)).flat();
}

/** Books the PayBill payments whose reports never came. Safe to repeat, since a receipt is booked once. */
export async function pullPayBill(services: Services, method: MethodWith<'payBill'>): Promise<void> {
  const { db, log } = services;
  const { pull } = method.payBill;
  const [key, now] = [progressKey(method.name), Date.now()];
  const tellStaff = (title: string, detail: string): void => log.error({ err: detail, where: method.name }, title);

  let progress = await readStoredValue<Progress>(db, key);
  if (!progress) {
    const [earlier] = await db
      .select({ id: payments.id })
      .from(payments)
      .where(and(eq(payments.provider, method.name), isPayment))
      .limit(1);
    const start = earlier ? { beganAt: now, fetchedUntil: 0 } : { beganAt: 0, fetchedUntil: now };
    progress = await storeValueIfAbsent(db, key, { ...start, answeredAt: now });
    if (!earlier) return;
  }

  const from = Math.max(progress.fetchedUntil - OVERLAP_MS, now - pull.reachMs);
  const { payments: listed, isWhole, problem } = await pull.between(new Date(from), new Date(now));
  await bookListed(services, method, listed, progress.beganAt);

  const isWronglyEmpty =
    listed.length === 0 && (await tookPrompts(services, method.name, Math.max(from, progress.beganAt), now));
  const fault = problem ?? (isWronglyEmpty && `Its list is empty, though it took deposits. ${pull.setUpAdvice}`);
  if (fault) {
    tellStaff(`Lost ${method.label} PayBill payments cannot be fetched`, fault);
    return storeValue(db, key, { ...progress, fault: log.causeOf(fault) });
  }
  if (progress.answeredAt < from) {
    // As the statement has them. The log would mask an ISO date as a number.
    const [start, end] = [progress.answeredAt, from].map((time) =>
      wallClock(new Date(time), method.payBill.country).format('DD/MM/YYYY, HH:mm'),
    );
    tellStaff(
      `Some ${method.label} PayBill payments may be too old to fetch`,
      `Look on its statement for payments made from ${start} to ${end}.`,
    );
  }
  const fetchedUntil = isWhole && listed.length > 0 ? now : progress.fetchedUntil;
  await storeValue(db, key, { beganAt: progress.beganAt, fetchedUntil, answeredAt: now });
}

async function bookListed(
  services: Services,
  method: MethodWith<'payBill'>,
  listed: readonly PayBillPayment[],
  beganAt: number,
): Promise<void> {
  const receipts = listed.map(({ receipt }) => receipt);
  const known = await services.db
    .select({ receipt: payments.receipt })
    .from(payments)
    .where(and(eq(payments.provider, method.name), sql`${payments.receipt} = any(${sql.param(receipts)}::text[])`));
  const booked = new Set(known.map(({ receipt }) => receipt));
  for (const payment of listed.filter(({ receipt }) => !booked.has(receipt))) {
    if (payment.paidAt && payment.paidAt.getTime() < beganAt) {
      const { number: shortcode } = method.payBill;
      await keepDoubtedReport(services, method, { ...payment, shortcode, sender: '', doubts: ['before-first-pull'] });
    } else {
      await receivePayBill(services, method, payment);
      booked.add(payment.receipt);
    }
  }
  await confirmReports(
    services,
    method.name,
    listed.filter(({ receipt }) => booked.has(receipt)),
  );
}

/** A short code that is not set up for pulling gives an empty list too. Only our own books can tell the difference. */
async function tookPrompts({ db, clock }: Services, method: string, from: number, to: number): Promise<boolean> {
  const businessTime = (real: number): Date => new Date(real + clock.now().getTime() - Date.now());
  const isPaidPrompt = and(
    eq(payments.provider, method),
    eq(payments.direction, 'deposit'),
    eq(payments.status, 'paid'),
    isNotNull(payments.providerId),
    between(payments.createdAt, businessTime(from), businessTime(to - LISTED_AFTER_MS)),
  );
  return (await db.$count(payments, isPaidPrompt)) > 0;
}
