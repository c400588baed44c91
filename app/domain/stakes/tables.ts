import { boolean, index, integer, numeric, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, money, rowId } from '~/platform/database/columns';
import { players } from '../players/tables';

/** Settled tickets of every kind, as promotions and agents count them. A correction rewrites the row, or removes it. */
export const settledStakes = pgTable(
  'settled_stakes',
  {
    reference: text().primaryKey(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    isSports: boolean().notNull(),
    /** Less any coupon. */
    stake: money().notNull(),
    cashStake: money().notNull(),
    /** What the house kept, after taxes. */
    revenue: money().notNull(),
    selections: integer().notNull(),
    odds: numeric().notNull(),
    /** Won or lost: neither void nor cashed out. */
    counts: boolean().notNull(),
    /** No earlier sports ticket of the player's is on any of its matches. */
    isFirstOnMatch: boolean().notNull().default(false),
    /** The bonus whose wagering it goes towards. */
    bonusId: rowId(),
    placedAt: moment().notNull(),
    settledAt: moment().notNull(),
  },
  (table) => [index().on(table.playerId, table.settledAt), index().on(table.settledAt)],
);
