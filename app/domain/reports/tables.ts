import { date, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { money, rowId } from '~/platform/database/columns';
import type { Currency } from '~/rules/countries';
import type { Account, TransferKind } from '../wallet/tables';

/** The ledger's entries, added up by the country's own day. The audit holds them to the ledger. */
export const ledgerDays = pgTable(
  'ledger_days',
  {
    currency: text().$type<Currency>().notNull(),
    day: date().notNull(),
    kind: text().$type<TransferKind>().notNull(),
    /** The transfers' game, or else their product, or else empty. */
    product: text().notNull(),
    account: text().$type<Account>().notNull(),
    amount: money().notNull(),
  },
  (table) => [primaryKey({ columns: [table.currency, table.day, table.kind, table.product, table.account] })],
);

/** The last day on which each player staked, from which each day's players are counted once. */
export const lastPlayed = pgTable('last_played', { playerId: rowId().primaryKey(), day: date().notNull() });

export const activeDays = pgTable(
  'active_days',
  { currency: text().$type<Currency>().notNull(), day: date().notNull(), players: integer().notNull() },
  (table) => [primaryKey({ columns: [table.currency, table.day] })],
);
