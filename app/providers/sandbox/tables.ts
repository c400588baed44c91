import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, money, serialId } from '../../platform/database/columns';
import type { Currency } from '../../rules/countries';

/** The stand-in provider's own books, apart from the platform's. */
export const sandboxPayments = pgTable('sandbox_payments', {
  reference: text().primaryKey(),
  direction: text().$type<'deposit' | 'payout'>().notNull(),
  amount: money().notNull(),
  currency: text().$type<Currency>().notNull(),
  outcome: text().$type<'paid' | 'failed'>(),
  returnPath: text(),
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
