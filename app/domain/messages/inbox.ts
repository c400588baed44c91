import { prepared, type Slots } from '~/platform/database/prepared';
import { and, count, desc, eq, isNull, lte, type Placeholder, sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { pageOf, present, type Page, type Paging } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import type { Services } from '../services';
import { messages } from './tables';

export type Message = typeof messages.$inferSelect;

export interface Wins {
  count: number;
  total: Minor;
  /** The part of the total that went to the bonus balance. */
  bonus: Minor;
  /** The newest message among them. */
  upTo: number;
}

export async function listMessages(db: Db, playerId: number, paging: Paging): Promise<Page<Message>> {
  const rows = await db
    .select()
    .from(messages)
    .where(eq(messages.playerId, playerId))
    .orderBy(desc(messages.id))
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  return pageOf(rows, paging);
}

export function countMessages(db: Db, playerId: number): Promise<number> {
  return db.$count(messages, eq(messages.playerId, playerId));
}

const isWin = sql`filter (where ${messages.awaitsPopUp})`;
const tallyUnread = prepared((db, { playerId }: Slots<'playerId'>) =>
  db
    .select({
      unread: count(),
      count: sql<number>`count(*) ${isWin}`,
      total: sql<Minor>`(sum((${messages.content}->>'payout')::bigint) ${isWin})::bigint`,
      bonus: sql<Minor>`coalesce(sum((${messages.content}->>'bonus')::bigint) ${isWin}, 0)::bigint`,
      upTo: sql<number>`max(${messages.id}) ${isWin}`,
    })
    .from(messages)
    .where(isUnread(playerId)),
);

/** How many messages are unread, and the wins among them that no pop-up has announced. */
export async function unreadNews(db: Db, playerId: number): Promise<{ unread: number; wins: Wins | null }> {
  const { unread, ...wins } = present((await tallyUnread(db, { playerId }))[0], 'the tally');
  return { unread, wins: wins.count > 0 ? wins : null };
}

/** Opening a message is reading it. */
export async function openMessage({ db, clock }: Services, playerId: number, id: number): Promise<Message | undefined> {
  const [message] = await db
    .update(messages)
    .set({ readAt: sql`coalesce(${messages.readAt}, ${clock.now().toISOString()}::timestamptz)` })
    .where(and(eq(messages.playerId, playerId), eq(messages.id, id)))
    .returning();
  return message;
}

/** With `upTo`, a message that arrived after the player last looked stays unread. */
export async function markAllRead({ db, clock }: Services, playerId: number, upTo?: number): Promise<void> {
  await db.update(messages).set({ readAt: clock.now() }).where(isUnread(playerId, upTo));
}

export async function markWinsAnnounced(db: Db, playerId: number, upTo: number): Promise<void> {
  await db.update(messages).set({ awaitsPopUp: false }).where(isUnread(playerId, upTo));
}

function isUnread(playerId: number | Placeholder, upTo?: number): SQL | undefined {
  return and(
    eq(messages.playerId, playerId),
    isNull(messages.readAt),
    upTo === undefined ? undefined : lte(messages.id, upTo),
  );
}
