import { and, eq, sql } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { digest } from '~/platform/secrets';
import type { PayBillPayment, PayBillReport } from '~/providers/payments/provider';
import { COUNTRIES } from '~/rules/countries';
import { ZERO } from '~/rules/money';
import { present } from '~/lib/lists';
import type { Services } from '../services';
import { bookPayBill } from './paybill';
import type { Payment } from './records';
import { payments } from './tables';

/**
 * Keeps a PayBill report for staff, as a failed deposit in dispute. It moves no money, belongs to no player and does not
 * take the receipt, so a forged one cannot keep the true one out.
 */
export async function keepDoubtedReport({ db, clock }: Services, report: PayBillReport): Promise<void> {
  const { receipt, account, amount, shortcode, sender, doubts, paidAt = new Date() } = report;
  if (await db.$count(payments, and(eq(payments.provider, 'mpesa'), eq(payments.receipt, receipt)))) return;
  await db
    .insert(payments)
    .values({
      // The same report always gets the same reference, and so is kept once.
      reference: `rpt-${digest(JSON.stringify([receipt, account, amount, shortcode])).slice(0, 16)}`,
      direction: 'deposit',
      country: 'ke',
      provider: 'mpesa',
      amount,
      tax: ZERO,
      party: account,
      status: 'failed',
      reasons: doubts,
      dispute: {
        outcome: 'paid',
        money: { amount, currency: COUNTRIES.ke.currency },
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
  if (!(await bookPayBill(services, tx, reported))) return false;
  await tx
    .update(payments)
    .set({ dispute: report.dispute, reasons: sql`${payments.reasons} || ${sql.param(report.reasons)}::text[]` })
    .where(and(eq(payments.provider, 'mpesa'), eq(payments.receipt, reported.receipt), eq(payments.status, 'held')));
  return true;
}

function reportedIn({ amount, party, dispute }: Payment): PayBillPayment {
  const { paidAt } = present(dispute?.doubted, 'a doubted report');
  return { amount, account: party ?? '', receipt: present(dispute?.receipt, 'a receipt'), paidAt: new Date(paidAt) };
}
