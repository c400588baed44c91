import { boolean, index, integer, numeric, pgTable, text, jsonb, primaryKey } from 'drizzle-orm/pg-core';
import { moment, money, rowId } from '~/platform/database/columns';
import type { BonusStakes } from '~/rules/bonus';
import type { Minor } from '~/rules/money';
import type { Product } from '~/rules/products';
import { players } from '../players/tables';

/** Settled tickets of every product, each a `SettledStake`. A correction rewrites the row, or removes it. */
export const settledStakes = pgTable(
  'settled_stakes',
  {
    product: text().$type<Product>().notNull(),
    reference: text().notNull(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    stake: money().notNull(),
    cashStake: money().notNull(),
    revenue: money().notNull(),
    selections: integer().notNull(),
    odds: numeric().notNull(),
    counts: boolean().notNull(),
    wagersBonus: boolean().notNull().default(false),
    /** Null unless a bonus helped to pay for it. */
    bonusPlay: jsonb().$type<{ bonusStakes: BonusStakes; returned: Minor }>(),
    /** The bonus whose wagering it goes towards. */
    bonusId: rowId(),
    placedAt: moment().notNull(),
    settledAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.reference, table.product] }),
    index().on(table.playerId, table.settledAt),
    index().on(table.settledAt),
  ],
);
