import { and, desc, eq } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { shareOf } from '~/rules/exact';
import { minus, smallest, type Minor } from '~/rules/money';
import { asPlayer, type PlayerRow } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { inCampaign } from './campaigns';
import { canBeRewarded } from '../protection/eligibility';
import { settledStakes } from '../stakes/tables';
import { resizeBonus, setEarned } from './revoking';
import { findReward, give } from './rewards';
import { countsIn, stakedBy, totalStake } from '../stakes/totals';
import type { Campaign } from './tables';

/** A player who could not be paid takes no place, and none of the pool. */
export async function rebateTable(
  { db, clock }: Services,
  campaign: Campaign<'rebate'>,
): Promise<{ player: PlayerRow; staked: Minor; rebate: Minor }[]> {
  const rows = await db
    .select({ player: players, staked: totalStake })
    .from(settledStakes)
    .innerJoin(players, eq(players.id, settledStakes.playerId))
    .where(and(eq(players.country, campaign.country), countsIn(campaign), canBeRewarded(clock.now())))
    .groupBy(players.id)
    .orderBy(desc(totalStake), players.id)
    .limit(campaign.settings.places);
  let pool = campaign.budget;
  return rows.map((row) => {
    const rebate = smallest(pool, shareOf(row.staked, campaign.settings.rate));
    pool = minus(pool, rebate);
    return { ...row, rebate };
  });
}

export async function payRebates(services: Services, campaign: Campaign<'rebate'>): Promise<void> {
  for (const { player, rebate: bonus } of await rebateTable(services, campaign))
    if (bonus > 0)
      await inCampaign(
        services,
        asPlayer(player),
        'rebate',
        (tx) => give(services, tx, campaign.id, player.id, `rebate:${campaign.id}`, { bonus }),
        campaign.startsAt,
      );
}

/** A rebate that has been paid follows the stakes that it was paid on. The places stay as they were. */
export async function reviewRebate(
  services: Services,
  tx: Tx,
  campaign: Campaign<'rebate'>,
  playerId: number,
): Promise<void> {
  const rebate = await findReward(tx, playerId, `rebate:${campaign.id}`);
  if (!rebate) return;
  const due = shareOf(await stakedBy(tx, playerId, campaign), campaign.settings.rate);
  await setEarned(services, tx, due > 0 ? await resizeBonus(services, tx, rebate, due) : rebate, due > 0);
}
