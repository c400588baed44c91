import { index, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, rowId, serialId } from '../../platform/database/columns';
import type { Minor } from '../../rules/money';
import { players } from '../players/tables';

/** Stored as facts, and put into words in the reader's language. */
export type MessageContent =
  | { kind: 'ticket-corrected'; ticketId: number; before: Minor; after: Minor }
  | { kind: 'ticket-voided'; ticketId: number; reason: string };

export const messages = pgTable(
  'messages',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    /** Names the event, so that a repeated job leaves one message. */
    key: text().notNull(),
    content: jsonb().$type<MessageContent>().notNull(),
    createdAt: moment().notNull(),
    readAt: moment(),
  },
  (table) => [unique('messages_key').on(table.playerId, table.key), index().on(table.playerId, table.id)],
);
