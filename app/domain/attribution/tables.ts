import { jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, money, rowId, serialId } from '~/platform/database/columns';
import type { Click } from '~/rules/adverts';
import { players } from '../players/tables';

/** The channel and link that first brought a player, and the latest advert that they clicked. */
export const sources = pgTable('sources', {
  playerId: rowId()
    .primaryKey()
    .references(() => players.id),
  channel: text(),
  link: text(),
  click: jsonb().$type<Click>(),
  userAgent: text().notNull(),
});

export const postbacks = pgTable(
  'postbacks',
  {
    id: serialId(),
    playerId: rowId()
      .notNull()
      .references(() => players.id),
    /** `registration`, or a deposit's reference. */
    key: text().notNull(),
    amount: money(),
    click: jsonb().$type<Click>().notNull(),
    createdAt: moment().notNull(),
    sentAt: moment(),
  },
  (table) => [unique('postbacks_once').on(table.playerId, table.key)],
);
