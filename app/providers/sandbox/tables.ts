import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, money, serialId } from '~/platform/database/columns';

export const PAYER_CHOICES = ['paid', 'cancelled', 'wrong-pin', 'no-answer'] as const;
export type PayerChoice = (typeof PAYER_CHOICES)[number];

/** The stand-ins' own books, apart from the platform's. */
export const sandboxPayments = pgTable('sandbox_payments', {
  reference: text().primaryKey(),
  provider: text().notNull(),
  direction: text().$type<'deposit' | 'payout'>().notNull(),
  amount: money().notNull(),
  outcome: text().$type<PayerChoice | 'refused'>(),
  receipt: text().notNull(),
  /** M-Pesa's callback, or the page that Paystack's checkout returns to. */
  url: text(),
  /** The PayBill account number, if it is not the reference. */
  account: text(),
  /** When a deposit was paid, in real time. */
  paidAt: moment(),
});

export const sandboxMessages = pgTable(
  'sandbox_messages',
  {
    id: serialId(),
    channel: text().$type<'sms' | 'email'>().notNull(),
    address: text().notNull(),
    body: text().notNull(),
    sentAt: moment().notNull(),
  },
  (table) => [index().on(table.address, table.id)],
);
