import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '~/platform/database/columns';
import type { CampaignKind, CampaignSettings, DrawLevel } from '~/rules/campaigns';
import type { Country } from '~/rules/countries';
import type { CouponTerms } from '~/rules/coupons';
import { ZERO } from '~/rules/money';
import { players } from '../players/tables';

export const campaigns = pgTable(
  'campaigns',
  {
    id: serialId(),
    country: text().$type<Country>().notNull(),
    kind: text().$type<CampaignKind>().notNull(),
    startsAt: moment().notNull(),
    endsAt: moment().notNull(),
    settings: jsonb().notNull(),
    budget: money().notNull(),
    spent: money().notNull().default(ZERO),
    /** The car's draw. The public seed and the winning number come after the end. */
    draw: jsonb().$type<{ commitment: string; sealedSeed: string; publicSeed?: string; number?: number }>(),
    /** Set once what is due at the end has been paid. */
    isClosed: boolean().notNull().default(false),
  },
  (table) => [
    check('campaigns_within_budget', sql`${table.spent} <= ${table.budget}`),
    index().on(table.country, table.endsAt),
  ],
);

/** Things that a player does once in a campaign: a day's sign-in, joining, a draw. */
export const claims = pgTable(
  'claims',
  {
    id: serialId(),
    campaignId: rowId()
      .notNull()
      .references(() => campaigns.id),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    kind: text().$type<'day' | 'joined' | 'offer' | 'number' | DrawLevel>().notNull(),
    key: text().notNull(),
    /** A draw's prize, by its place in the list. */
    prize: integer(),
    createdAt: moment().notNull(),
  },
  (table) => [unique('claims_once').on(table.campaignId, table.playerId, table.kind, table.key)],
);

/** Everything that a campaign gave. A coupon or a bonus also lives on in its row. */
export const rewards = pgTable(
  'rewards',
  {
    id: serialId(),
    campaignId: rowId()
      .notNull()
      .references(() => campaigns.id),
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

export const shareCodes = pgTable('share_codes', {
  playerId: rowId()
    .primaryKey()
    .references(() => players.id),
  code: text().notNull().unique(),
});

/** A person helps one friend, once. One who registered by the friend's link was also invited. */
export const helps = pgTable(
  'helps',
  {
    helperId: rowId()
      .primaryKey()
      .references(() => players.id),
    ownerId: rowId()
      .notNull()
      .references(() => players.id),
    channel: text().notNull(),
    isNew: boolean().notNull(),
    createdAt: moment().notNull(),
    countedAt: moment(),
  },
  (table) => [index().on(table.ownerId)],
);

export const popUpDays = pgTable(
  'pop_up_days',
  {
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    name: text().notNull(),
    day: date().notNull(),
    /** It is on show until then, and not again that day. */
    until: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.name] })],
);

export type Reward = typeof rewards.$inferSelect;
export type Claim = typeof claims.$inferSelect;
export type Campaign<Kind extends CampaignKind = CampaignKind> = Omit<
  typeof campaigns.$inferSelect,
  'kind' | 'settings'
> & { kind: Kind; settings: CampaignSettings[Kind] };
