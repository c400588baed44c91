import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '~/platform/database/columns';
import type { Fault } from '~/platform/log';

/** Faults that differ only in their figures share a row, which holds the latest of them. Times are real. */
export const faultGroups = pgTable(
  'fault_groups',
  {
    fingerprint: text().primaryKey(),
    source: text().$type<Fault['source']>().notNull(),
    title: text().notNull(),
    where: text().notNull(),
    type: text().notNull(),
    message: text().notNull(),
    stack: text().notNull(),
    requestId: text(),
    count: integer().notNull(),
    firstAt: moment().notNull(),
    lastAt: moment().notNull(),
  },
  (table) => [index().on(table.lastAt)],
);

export type FaultGroup = typeof faultGroups.$inferSelect;
