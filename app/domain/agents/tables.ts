import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, rowId } from '~/platform/database/columns';
import type { COMMISSION_RATES } from '~/rules/commission';
import { players } from '../players/tables';

export const agents = pgTable('agents', {
  playerId: rowId()
    .primaryKey()
    .references(() => players.id),
  status: text().$type<'applied' | 'approved' | 'rejected'>().notNull(),
  code: text().notNull().unique(),
  rates: jsonb().$type<typeof COMMISSION_RATES>().notNull(),
  /** Oldest first. Each held for the weeks before its `until`. */
  earlierRates: jsonb().$type<{ until: string; rates: typeof COMMISSION_RATES }[]>().notNull().default([]),
  appliedAt: moment().notNull(),
  decidedBy: text(),
});

export const agentPlayers = pgTable(
  'agent_players',
  {
    playerId: rowId()
      .primaryKey()
      .references(() => players.id),
    agentId: rowId()
      .notNull()
      .references(() => agents.playerId),
  },
  (table) => [index().on(table.agentId)],
);

export type Agent = typeof agents.$inferSelect;
