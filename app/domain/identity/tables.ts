import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, rowId, serialId } from '~/platform/database/columns';
import { players } from '../players/tables';

export const bankAccounts = pgTable(
  'bank_accounts',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    bankCode: text().notNull(),
    bankName: text().notNull(),
    holder: text().notNull(),
    /** The bank's name for it is only like the verified one, so it takes no money until staff have compared the two. */
    awaitsStaff: boolean().notNull().default(false),
    sealedNumber: text().notNull(),
  },
  (table) => [
    index().on(table.playerId),
    index('bank_accounts_for_staff')
      .on(table.id)
      .where(sql`${table.awaitsStaff}`),
  ],
);

export const identityChecks = pgTable(
  'identity_checks',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    firstName: text().notNull(),
    lastName: text().notNull(),
    sealedIdNumber: text().notNull(),
    /** The account that it is checked against, where a bank checks it. */
    bank: jsonb().$type<Pick<typeof bankAccounts.$inferSelect, 'bankCode' | 'bankName' | 'sealedNumber'>>(),
    /** The provider's name for the check. Null if staff decide it. */
    caseId: text(),
    status: text().$type<'pending' | 'passed' | 'failed'>().notNull().default('pending'),
    decidedBy: text(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.playerId, table.id),
    index('identity_checks_pending')
      .on(table.caseId)
      .where(sql`${table.status} = 'pending'`),
  ],
);
