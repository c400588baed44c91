import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { binary, moment, serialId } from '~/platform/database/columns';
import type { DateOrder } from '~/providers/feeds/football-data/dates';
import type { FileProblem } from '~/providers/feeds/football-data/read';
import type { ImportReport } from './import';

/** Files that staff have sent. The bytes go once the report is made. */
export const uploads = pgTable('uploads', {
  id: serialId(),
  name: text().notNull(),
  bytes: binary(),
  dateOrder: text().$type<DateOrder>(),
  by: text().notNull(),
  createdAt: moment().notNull(),
  done: integer().notNull().default(0),
  total: integer().notNull().default(0),
  report: jsonb().$type<ImportReport | { problem: FileProblem }>(),
});

/** The files that have been imported, known by their prices, which date from the first time. */
export const importedFiles = pgTable('imported_files', {
  digest: text().primaryKey(),
  firstImportedAt: moment().notNull(),
});
