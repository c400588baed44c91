import { boolean, date, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, rowId, serialId } from '../../platform/database/columns';
import type { Country } from '../../rules/countries';

export const players = pgTable(
  'players',
  {
    id: serialId(),
    country: text().$type<Country>().notNull(),
    mobile: text(),
    email: text(),
    birthDate: date().notNull(),
    passwordHash: text().notNull(),
    /** The names are set by the identity check, and fixed after it. */
    firstName: text(),
    lastName: text(),
    sealedIdNumber: text(),
    verifiedAt: moment(),
    /** Made by the operator API: exempt from request limits and in no promotion. */
    isTest: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('players_mobile').on(table.country, table.mobile),
    unique('players_email').on(table.country, table.email),
  ],
);

export const sessions = pgTable(
  'sessions',
  {
    tokenDigest: text().primaryKey(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    createdAt: moment().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.playerId), index().on(table.expiresAt)],
);

/** A registration between its first step and its last. */
export const registrations = pgTable('registrations', {
  tokenDigest: text().primaryKey(),
  country: text().$type<Country>().notNull(),
  channel: text().$type<'sms' | 'email'>().notNull(),
  address: text().notNull(),
  birthDate: date().notNull(),
  codeDigest: text().notNull(),
  codeExpiresAt: moment().notNull(),
  tries: integer().notNull().default(0),
  confirmed: boolean().notNull().default(false),
  expiresAt: moment().notNull(),
});
