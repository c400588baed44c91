import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, rowId, serialId } from '~/platform/database/columns';
import type { PlayerNotification } from '../facts';
import { players } from '../players/tables';

export const messages = pgTable(
  'messages',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    key: text().notNull(),
    /** Stored as a fact, and put into words in the reader's language. */
    content: jsonb().$type<PlayerNotification>().notNull(),
    createdAt: moment().notNull(),
    readAt: moment(),
    /** A win that has yet to be shown in a pop-up. */
    awaitsPopUp: boolean().notNull().default(false),
  },
  (table) => [
    unique('messages_key').on(table.playerId, table.key),
    index().on(table.playerId, table.id),
    index('messages_unread')
      .on(table.playerId)
      .where(sql`${table.readAt} is null`),
  ],
);
