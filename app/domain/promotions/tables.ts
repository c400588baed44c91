import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '~/platform/database/columns';
import type { CampaignKind, CampaignSettings, DrawLevel } from '~/rules/campaigns';
import type { Country } from '~/rules/countries';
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

export type Claim = typeof claims.$inferSelect;
export type Campaign<Kind extends CampaignKind = CampaignKind> = Omit<
  typeof campaigns.$inferSelect,
  'kind' | 'settings'
> & { kind: Kind; settings: CampaignSettings[Kind] };
