import { and, eq, gt, gte, isNull, sql } from 'drizzle-orm';
import { jsonRows } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { assignWagering } from '~/rules/bonus';
import { BONUS_TERMS } from '~/rules/campaigns';
import type { Minor } from '~/rules/money';
import { tickets } from '../betting/tables';
import type { Services } from '../services';
import { changeReward } from '../funding/holdings';
import { rewards, type Reward } from '../funding/tables';
import { settledStakes } from '../stakes/tables';
import { stakedBy } from '../stakes/totals';

const hasLongOdds = gte(settledStakes.odds, BONUS_TERMS.minOdds);

export function wageredOn(db: Db, { id, playerId, createdAt, expiresAt }: Reward): Promise<Minor> {
  return stakedBy(
    db,
    playerId,
    { startsAt: createdAt, endsAt: expiresAt },
    and(eq(settledStakes.bonusId, id), hasLongOdds),
  );
}

/**
 * Counts the player's wagering again from a moment on, and makes each bonus what that leaves it: cash, running or
 * expired. Under the wallet's lock.
 */
export async function recountWagering(services: Services, tx: Tx, playerId: number, since: Date): Promise<void> {
  const bonuses = await tx
    .select()
    .from(rewards)
    .where(
      and(
        eq(rewards.playerId, playerId),
        eq(rewards.kind, 'bonus'),
        isNull(rewards.revokedAt),
        gt(rewards.expiresAt, since),
      ),
    )
    .orderBy(rewards.id);
  const [oldest] = bonuses;
  if (!oldest) return;
  await assignBets(tx, oldest, bonuses, since);
  for (const bonus of bonuses) {
    const isMet = (await wageredOn(tx, bonus)) >= bonus.required;
    const status = isMet ? 'used' : bonus.expiresAt > services.clock.now() ? 'active' : 'expired';
    if (status !== bonus.status) await changeReward(services, tx, bonus, { status });
  }
}

async function assignBets(tx: Tx, { playerId, createdAt }: Reward, bonuses: Reward[], since: Date): Promise<void> {
  const bets = await tx
    .select({
      reference: settledStakes.reference,
      stake: settledStakes.stake,
      returned: sql<Minor>`coalesce((${tickets.decision}->>'net')::bigint, 0)`,
      bonusStakes: tickets.bonusStakes,
      qualifies: sql<boolean>`${settledStakes.counts} and ${settledStakes.isFirstOnMatch} and ${hasLongOdds}`,
      bonusId: settledStakes.bonusId,
      placedAt: settledStakes.placedAt,
      settledAt: settledStakes.settledAt,
    })
    .from(settledStakes)
    .innerJoin(
      tickets,
      sql`${tickets.id} = case when ${settledStakes.isSports} then ${settledStakes.reference}::bigint end`,
    )
    .where(and(eq(settledStakes.playerId, playerId), gte(settledStakes.settledAt, createdAt)))
    .orderBy(settledStakes.settledAt, tickets.id);
  const moved = assignWagering(bonuses, bets, since).filter(({ bonusId }, place) => bonusId !== bets[place]?.bonusId);
  if (moved.length > 0)
    await tx.execute(sql`
      update ${settledStakes} set bonus_id = given."bonusId" from ${jsonRows(moved, 'reference text, "bonusId" bigint')}
      where ${settledStakes.reference} = given.reference`);
}
