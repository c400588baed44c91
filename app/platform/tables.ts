import { bigint, integer, jsonb, pgTable, text, varchar } from 'drizzle-orm/pg-core';
import { moment } from './database/columns';

/** Small values about the installation, such as the sandbox clock. */
export const installation = pgTable('installation', {
  name: text().primaryKey(),
  value: jsonb().notNull(),
});

/** When each recurring task may next run, so that among many processes only one runs it. */
export const routines = pgTable('routines', {
  name: text().primaryKey(),
  dueAt: moment().notNull(),
  leasedUntil: moment().notNull(),
});

/** rate-limiter-flexible's own layout. */
export const rateLimits = pgTable('rate_limits', {
  key: varchar({ length: 255 }).primaryKey(),
  points: integer().notNull().default(0),
  expire: bigint({ mode: 'number' }),
});
