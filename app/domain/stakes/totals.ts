import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { CONTESTS, type CampaignKind } from '~/rules/campaigns';
import { ZERO, type Minor } from '~/rules/money';
import { settledStakes } from './tables';

interface Window {
  startsAt: Date;
  endsAt: Date;
  kind?: CampaignKind;
}

/** Stakes on tickets that won or lost in the window. */
export async function stakedBy(db: Db, playerId: number, window: Window, also?: SQL): Promise<Minor> {
  const [row] = await db
    .select({ total: totalStake })
    .from(settledStakes)
    .where(and(eq(settledStakes.playerId, playerId), countsIn(window), also));
  return row?.total ?? ZERO;
}

export const totalStake = sql<Minor>`coalesce(sum(${settledStakes.stake}), 0)::bigint`;

/** A ticket must have been placed in the window too, except in a contest, so that none falls between two. */
export function countsIn({ startsAt, endsAt, kind }: Window): SQL | undefined {
  return and(
    eq(settledStakes.counts, true),
    gte(kind && CONTESTS.includes(kind) ? settledStakes.settledAt : settledStakes.placedAt, startsAt),
    lt(settledStakes.settledAt, endsAt),
  );
}
