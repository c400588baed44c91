import { pgTable, text } from 'drizzle-orm/pg-core';
import { moment, rowId, serialId } from '../../platform/database/columns';

export const staff = pgTable('staff', {
  id: serialId(),
  username: text().notNull().unique(),
  passwordHash: text().notNull(),
});

export const staffSessions = pgTable('staff_sessions', {
  tokenDigest: text().primaryKey(),
  staffId: rowId()
    .notNull()
    .references(() => staff.id),
  expiresAt: moment().notNull(),
});
