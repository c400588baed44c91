import { and, eq, notLike, sql } from 'drizzle-orm';
import type { Db, Tx } from '~/platform/database/types';
import { digest } from '~/platform/secrets';
import type { PayBillPayment, PayBillReport } from '~/providers/payments/provider';
import { COUNTRIES } from '~/rules/countries';
import { ZERO } from '~/rules/money';
import { present } from '~/lib/lists';
import type { Services } from '../services';
import { can, methodOf, type MethodWith } from './methods';
import { bookPayBill } from './paybill';
import type { Payment } from './records';
import { payments } from './tables';

const REPORT_PREFIX = 'rpt-';

/** A report is stored among the payments, and stays there once it is ruled on, but is never one. */
export const isPayment = notLike(payments.reference, `${REPORT_PREFIX}%`);

/**
 * Keeps a PayBill report for staff, as a failed deposit in dispute. It moves no money, belongs to no player and does not
 * take the receipt, so a forged one cannot keep the true one out.
 */
export async function keepDoubtedReport(
  { db, clock }: Services,
  { name, payBill: { country } }: MethodWith<'payBill'>,
  report: PayBillReport,
): Promise<void> {
  const { receipt, account, amount, shortcode, sender, doubts, paidAt = new Date() } = report;
  if (await db.$count(payments, and(eq(payments.provider, name), eq(payments.receipt, receipt)))) return;
  await db
    .insert(payments)
    .values({
      // The same report always gets the same reference, and so is kept once.
      reference: `${REPORT_PREFIX}${digest(JSON.stringify([receipt, account, amount, shortcode])).slice(0, 16)}`,
      direction: 'deposit',
      country,
      provider: name,
      amount,
      tax: ZERO,
      party: account,
      status: 'failed',
      reasons: doubts,
      dispute: {
        outcome: 'paid',
        money: { amount, currency: COUNTRIES[country].currency },
        receipt,
        doubted: { shortcode, sender, paidAt: paidAt.toISOString() },
      },
      timeline: [],
      createdAt: clock.now(),
    })
    .onConflictDoNothing();
}

/** False if its receipt was recorded before. Money that is then held keeps the doubts, for whoever rules on it next. */
export async function believeReport(services: Services, tx: Tx, report: Payment): Promise<boolean> {
  const reported = reportedIn(report);
  const method = present(payBillMethodOf(services, report), 'the report’s method');
  if (!(await bookPayBill(services, tx, method, reported))) return false;
  await tx
    .update(payments)
    .set({ dispute: report.dispute, reasons: sql`${payments.reasons} || ${sql.param(report.reasons)}::text[]` })
    .where(
      and(eq(payments.provider, method.name), eq(payments.receipt, reported.receipt), eq(payments.status, 'held')),
    );
  return true;
}

/** The payment that already has the receipt of money that a report claims, which therefore cannot be booked. */
export async function bookedBefore(db: Db, { direction, status, provider, dispute }: Payment): Promise<Payment | null> {
  if (direction !== 'deposit' || status === 'held' || dispute?.outcome !== 'paid' || !dispute.receipt) return null;
  const [booked] = await db
    .select()
    .from(payments)
    .where(and(eq(payments.provider, provider), eq(payments.receipt, dispute.receipt)));
  return booked ?? null;
}

export function payBillMethodOf(services: Services, report: Payment): MethodWith<'payBill'> | undefined {
  const method = methodOf(services, report);
  return method && can('payBill')(method) ? method : undefined;
}

/** Takes from staff's queue the reports that say just what the provider's own list does, once that money is booked. */
export async function confirmReports(
  { db }: Services,
  provider: string,
  booked: readonly PayBillPayment[],
): Promise<void> {
  const isWaiting = and(
    eq(payments.provider, provider),
    eq(payments.status, 'failed'),
    sql`${payments.dispute} is not null and ${payments.dispute} ? 'doubted'`,
  );
  const byReceipt = new Map(booked.map((payment) => [payment.receipt, payment]));
  for (const report of await db.select().from(payments).where(isWaiting)) {
    const { receipt, amount, account } = reportedIn(report);
    const listed = byReceipt.get(receipt);
    if (listed?.amount === amount && listed.account === account)
      await db.update(payments).set({ dispute: null }).where(eq(payments.id, report.id));
  }
}

function reportedIn({ amount, party, dispute }: Payment): PayBillPayment {
  const { paidAt } = present(dispute?.doubted, 'a doubted report');
  return { amount, account: party ?? '', receipt: present(dispute?.receipt, 'a receipt'), paidAt: new Date(paidAt) };
}
