import { and, eq, gt, gte, isNull, sql, isNotNull, or } from 'drizzle-orm';
import type { Db, Tx } from '~/platform/database/types';
import { assignWagering } from '~/rules/bonus';
import { BONUS_TERMS } from '~/rules/campaigns';
import { ZERO, type Minor } from '~/rules/money';
import type { Services } from '../services';
import { rewards, type Reward } from '../funding/tables';
import { assignToBonuses } from '../stakes/recording';
import { settledStakes } from '../stakes/tables';
import { stakedBy } from '../stakes/totals';
import { changeReward } from './reward-changes';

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
  const { product, reference, stake, counts, wagersBonus, bonusPlay, bonusId, placedAt, settledAt } = settledStakes;
  const qualifies = sql<boolean>`${counts} and ${wagersBonus} and ${hasLongOdds}`;
  const rows = await tx
    .select({ product, reference, stake, bonusPlay, qualifies, bonusId, placedAt, settledAt })
    .from(settledStakes)
    .where(
      and(
        eq(settledStakes.playerId, playerId),
        gte(settledAt, createdAt),
        or(eq(wagersBonus, true), isNotNull(bonusPlay), isNotNull(bonusId)),
      ),
    )
    // Tickets that were settled together go in the order of their numbers.
    .orderBy(settledAt, sql`length(${reference})`, reference, product);
  const bets = rows.map((row) => ({ ...row, ...(row.bonusPlay ?? { bonusStakes: [], returned: ZERO }) }));
  await assignToBonuses(
    tx,
    assignWagering(bonuses, bets, since).filter((bet, place) => bet.bonusId !== bets[place]?.bonusId),
  );
}
