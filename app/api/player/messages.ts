import {
  countMessages,
  listMessages,
  markAllRead,
  markWinsAnnounced,
  openMessage,
  unreadNews,
  type Message,
} from '~/domain/messages/inbox';
import { toDecimalString } from '~/rules/money';
import { accept, refuse } from '~/rules/refusal';
import { idField } from '~/fields/common';
import { messageView } from '~/views/messages';
import { PAGING, pagingOf, playerCall, type Call, type Caller } from './call';

function messageJson(message: Message, { translator: { t }, country }: Caller): object {
  const { title, body, isNew } = messageView({ t, country }, message);
  return {
    id: String(message.id),
    kind: message.content.kind,
    title,
    content: body,
    createdAt: message.createdAt,
    read: !isNew,
  };
}

export const messageCalls: Call[] = [
  playerCall('POST /notice/api/count', {}, async (_, { services, player }) =>
    accept({ msgNum: (await unreadNews(services.db, player.id)).unread }),
  ),
  playerCall('POST /notice/api/list', PAGING, async (paging, caller) => {
    const { services, player } = caller;
    const { items } = await listMessages(services.db, player.id, pagingOf(paging));
    return accept({
      total: await countMessages(services.db, player.id),
      list: items.map((message) => messageJson(message, caller)),
    });
  }),
  playerCall('POST /notice/api/updateStatus', { id: idField }, async ({ id }, caller) => {
    const message = await openMessage(caller.services, caller.player.id, id);
    return message ? accept(messageJson(message, caller)) : refuse('not-found');
  }),
  playerCall('POST /notice/api/readAlready', { upTo: idField.optional() }, async ({ upTo }, { services, player }) => {
    await markAllRead(services, player.id, upTo);
    return accept(null);
  }),
  playerCall('POST /notice/api/bulletWin', {}, async (_, { services, player }) => {
    const wins = (await unreadNews(services.db, player.id)).wins;
    return accept(wins && { count: wins.count, total: toDecimalString(wins.total), upTo: String(wins.upTo) });
  }),
  playerCall('POST /notice/api/trigger', { upTo: idField }, async ({ upTo }, { services, player }) => {
    await markWinsAnnounced(services.db, player.id, upTo);
    return accept(null);
  }),
];
