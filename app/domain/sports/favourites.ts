import { and, eq, exists, sql } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { accept, refuse, type Result } from '~/rules/refusal';
import { favourites, leagues, matches } from './tables';

const MAX_FAVOURITES = 200;

export type Favourite = Pick<typeof favourites.$inferSelect, 'kind' | 'targetId'>;

export async function favouritesOf(db: Db, playerId: number): Promise<{ matchIds: number[]; leagueIds: number[] }> {
  const rows = await db.select().from(favourites).where(eq(favourites.playerId, playerId));
  const idsOf = (wanted: Favourite['kind']): number[] =>
    rows.filter(({ kind }) => kind === wanted).map(({ targetId }) => targetId);
  return { matchIds: idsOf('match'), leagueIds: idsOf('league') };
}

export async function like(db: Db, playerId: number, { kind, targetId }: Favourite): Promise<Result<null>> {
  const table = kind === 'match' ? matches : leagues;
  if ((await db.$count(table, eq(table.id, targetId))) === 0) return refuse('not-found');

  // Finished matches are shown nowhere, so they make room.
  const isOver = exists(
    db
      .select({ one: sql`1` })
      .from(matches)
      .where(and(eq(matches.id, favourites.targetId), eq(matches.status, 'finished'))),
  );
  await db.delete(favourites).where(and(eq(favourites.playerId, playerId), eq(favourites.kind, 'match'), isOver));
  if ((await db.$count(favourites, eq(favourites.playerId, playerId))) >= MAX_FAVOURITES)
    return refuse('too-many-favourites', { most: MAX_FAVOURITES });

  await db.insert(favourites).values({ playerId, kind, targetId }).onConflictDoNothing();
  return accept(null);
}

export async function unlike(db: Db, playerId: number, { kind, targetId }: Favourite): Promise<Result<null>> {
  await db
    .delete(favourites)
    .where(and(eq(favourites.playerId, playerId), eq(favourites.kind, kind), eq(favourites.targetId, targetId)));
  return accept(null);
}
