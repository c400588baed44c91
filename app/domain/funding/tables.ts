import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '~/platform/database/columns';
import type { CouponTerms } from '~/rules/coupons';
import { ZERO } from '~/rules/money';
import { players } from '../players/tables';

/** Everything that a campaign gave. A coupon or a bonus also lives on in its row. */
export const rewards = pgTable(
  'rewards',
  {
    id: serialId(),
    /** The database holds it to `campaigns` by a foreign key, which is not declared here: that table is on a higher floor. */
    campaignId: rowId().notNull(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    key: text().notNull(),
    kind: text().$type<'coupon' | 'bonus' | 'cash'>().notNull(),
    amount: money().notNull(),
    /** `used` is a coupon that was staked, a bonus that became cash, or cash. */
    status: text().$type<'active' | 'used' | 'expired'>().notNull(),
    coupon: jsonb().$type<CouponTerms>(),
    /** Its amount, less what a bonus has staked, plus what that returned. Below zero if a restaked win is taken back. */
    worth: money().notNull().default(ZERO),
    /** Its part of the wallet's bonus balance. */
    balance: money().notNull().default(ZERO),
    /** Counts its changes, and so keys their transfers. */
    revision: integer().notNull().default(0),
    /** Set while what earned it is undone. It is then `expired`. */
    revokedAt: moment(),
    /** The stakes that turn a bonus into cash. */
    required: money().notNull().default(ZERO),
    createdAt: moment().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [
    unique('rewards_once').on(table.playerId, table.key),
    index().on(table.campaignId),
    index('rewards_active')
      .on(table.expiresAt)
      .where(sql`${table.status} = 'active'`),
  ],
);

export type Reward = typeof rewards.$inferSelect;
