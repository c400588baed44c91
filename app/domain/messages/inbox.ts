import { and, desc, eq, isNull } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { pageOf, type Page, type Paging } from '~/rules/lists';
import { playerGroup } from '~/rules/realtime';
import type { Services } from '../services';
import { messages, type MessageContent } from './tables';

export type Message = typeof messages.$inferSelect;

export interface Notice {
  playerId: number;
  key: string;
  content: MessageContent;
}

export async function deliverNotices({ db, clock, realtime }: Services, notices: Notice[]): Promise<void> {
  const createdAt = clock.now();
  const added = await db
    .insert(messages)
    .values(notices.map((notice) => ({ ...notice, createdAt })))
    .onConflictDoNothing()
    .returning();
  for (const { id, playerId } of added) realtime.publish(playerGroup(playerId), 'message', { id });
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

export function countUnread(db: Db, playerId: number): Promise<number> {
  return db.$count(messages, and(eq(messages.playerId, playerId), isNull(messages.readAt)));
}

export async function markRead({ db, clock }: Services, playerId: number, ids: number[]): Promise<void> {
  await db
    .update(messages)
    .set({ readAt: clock.now() })
    .where(and(eq(messages.playerId, playerId), isAnyOf(messages.id, ids), isNull(messages.readAt)));
}
