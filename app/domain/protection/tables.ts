import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, rowId } from '~/platform/database/columns';
import type { BreakKind, Limits } from '~/rules/protection';
import { players } from '../players/tables';

/** A row for each player who has set anything. It is changed only under their wallet's lock. */
export const protections = pgTable('protections', {
  playerId: rowId()
    .primaryKey()
    .references(() => players.id),
  limits: jsonb().$type<Limits>().notNull().default({}),
  breakKind: text().$type<BreakKind>(),
  breakUntil: moment(),
});
