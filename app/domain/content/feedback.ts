import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { refusableTransaction, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { present, type Page, type Paging } from '~/lib/lists';
import { accept, refuse, type Result } from '~/rules/refusal';
import { recordFacts } from '../facts';
import type { Services } from '../services';
import type { Reader } from './published';
import { feedback, type Feedback } from './tables';

export async function sendFeedback(
  { db, clock, limits }: Services,
  { country, player }: Reader,
  { contact, ...letter }: Pick<Feedback, 'topic' | 'message'> & { contact?: string },
  address: string,
): Promise<Result<{ id: number }>> {
  const replyTo = player?.login ?? contact;
  if (!replyTo) return refuse('contact-invalid');
  const refusal =
    (await limits.take('letters-per-address', address)) ??
    (await limits.take('letters-per-sender', player ? String(player.id) : `${address} ${replyTo}`));
  if (refusal) return refusal;
  const [added] = await db
    .insert(feedback)
    .values({ ...letter, country, contact: replyTo, playerId: player?.id, createdAt: clock.now() })
    .returning({ id: feedback.id });
  return accept(present(added, 'the feedback'));
}

export function listFeedback(db: Db, isAnswered: boolean, paging: Paging): Promise<Page<Feedback>> {
  const query = db
    .select()
    .from(feedback)
    .where((isAnswered ? isNotNull : isNull)(feedback.answeredBy));
  return paged(query.orderBy(isAnswered ? desc(feedback.id) : feedback.id), paging);
}

/** A player gets the answer as a message. Staff answer a visitor themselves, and note here what they said. */
export function answerFeedback(
  services: Services,
  id: number,
  answer: string,
  answeredBy: string,
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const [letter] = await tx
      .update(feedback)
      .set({ answer, answeredBy })
      .where(and(eq(feedback.id, id), isNull(feedback.answeredBy)))
      .returning();
    if (!letter) return refuse('already-decided');
    if (letter.playerId)
      await recordFacts(services, tx, [
        { playerId: letter.playerId, key: `answer:${id}`, content: { kind: 'staff-message', text: answer } },
      ]);
    return accept(null);
  });
}
