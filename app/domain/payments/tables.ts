import { sql } from 'drizzle-orm';
import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '../../platform/database/columns';
import type { Country } from '../../rules/countries';
import { players } from '../players/tables';

export type PaymentStatus = 'pending' | 'paid' | 'failed';

export const payments = pgTable(
  'payments',
  {
    id: serialId(),
    reference: text().notNull().unique(),
    direction: text().$type<'deposit' | 'payout'>().notNull(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    country: text().$type<Country>().notNull(),
    provider: text().notNull(),
    /** What passes through the provider. */
    amount: money().notNull(),
    tax: money().notNull(),
    status: text().$type<PaymentStatus>().notNull().default('pending'),
    checkoutUrl: text(),
    /** A payout's destination: masked for pages, and sealed for the provider. */
    destinationLabel: text(),
    sealedDestination: text(),
    createdAt: moment().notNull(),
    /** When the provider accepted the order. */
    sentAt: moment(),
    endedAt: moment(),
    /** When to ask the provider again, in real time. Null once there is nothing more to learn. */
    checkAt: moment(),
  },
  (table) => [
    index().on(table.playerId, table.id),
    index()
      .on(table.checkAt)
      .where(sql`${table.checkAt} is not null`),
  ],
);

export const bankAccounts = pgTable(
  'bank_accounts',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    bankCode: text().notNull(),
    bankName: text().notNull(),
    sealedNumber: text().notNull(),
  },
  (table) => [index().on(table.playerId)],
);
