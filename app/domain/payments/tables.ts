import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '~/platform/database/columns';
import type { Evidence } from '~/providers/payments/provider';
import type { Country } from '~/rules/countries';
import { ZERO } from '~/rules/money';
import type { FailureReason, PaymentStatus, PaymentStep, ReportDoubt, ReviewReason } from '~/rules/payment-states';
import type { RefusalCode } from '~/rules/refusal';
import { players } from '../players/tables';

interface Dispute extends Pick<Evidence, 'outcome' | 'money' | 'receipt'> {
  /** The rest of a PayBill report that was not believed. */
  doubted?: { shortcode: string; sender: string; paidAt: string };
}

export const payments = pgTable(
  'payments',
  {
    id: serialId(),
    reference: text().notNull().unique(),
    direction: text().$type<'deposit' | 'payout'>().notNull(),
    /** Null for PayBill money that names nobody. */
    playerId: rowId().references(() => players.id),
    country: text().$type<Country>().notNull(),
    /** The name of the method that it started with, which alone sends it, is asked about it and can end it. */
    provider: text().notNull(),
    /** What passes through the provider. */
    amount: money().notNull(),
    fee: money().notNull().default(ZERO),
    tax: money().notNull(),
    status: text().$type<PaymentStatus>().notNull(),
    failure: text().$type<FailureReason>(),
    /** Why staff must look at it: a payout's review, or the refusal that kept a deposit from its wallet. */
    reasons: text()
      .array()
      .$type<(ReviewReason | RefusalCode | ReportDoubt | 'mismatch' | 'stopped')[]>()
      .notNull()
      .default([]),
    /** What the provider said that does not fit. A look-up without an amount no longer settles it. */
    dispute: jsonb().$type<Dispute>(),
    timeline: jsonb().$type<PaymentStep[]>().notNull(),
    providerId: text(),
    receipt: text(),
    checkoutUrl: text(),
    /** The other side, for pages: a payout's masked destination, or a PayBill account number as it was typed. */
    party: text(),
    sealedDestination: text(),
    /** How often it was handed to the provider. */
    attempts: integer().notNull().default(0),
    createdAt: moment().notNull(),
    /** When the provider accepted the order. */
    sentAt: moment(),
    /** When to ask the provider again, in real time. Null once there is nothing more to learn. */
    checkAt: moment(),
  },
  (table) => [
    unique('payments_receipt').on(table.receipt, table.provider),
    index().on(table.createdAt),
    index().on(table.playerId, table.id),
    index()
      .on(table.checkAt)
      .where(sql`${table.checkAt} is not null`),
    index('payments_for_staff')
      .on(table.id)
      .where(
        sql`${table.status} in ('review', 'held') or ${table.dispute} is not null or ${table.status} = 'pending' and ${table.direction} = 'payout'`,
      ),
  ],
);
