import { and, eq, gt, isNotNull, or, sql } from 'drizzle-orm';
import { chunks, groupBy } from '~/lib/lists';
import { inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import { rewards } from '../funding/tables';
import type { Player } from '../players/accounts';
import type { TicketName } from '../products';
import type { Services } from '../services';
import { recordStakes, type RecordedStake } from '../stakes/recording';
import { lockWallets } from '../wallet/ledger';
import { listCampaigns } from './campaigns';
import { issueCarNumbers } from './car';
import { offerVipBonuses, reviewVipOffer } from './deposit-bonuses';
import { countFriendsAmong } from './friend-rewards';
import { returnCouponIfVoid } from './gifts';
import { reviewRebate } from './rebate';
import { rewardedBy } from './rewards';
import { campaigns, type Campaign } from './tables';
import { reviewPrizes } from './tasks';
import { recountWagering } from './wagering';

/** Their bets wait while their wallets are locked, and each who holds a bonus takes several statements. */
const PLAYERS_AT_ONCE = 50;

/** Counts the stakes of many players at once, and looks at one player alone only where a reward may change. */
export async function reactToSettlements(
  services: Services,
  settled: readonly { player: Player; tickets: TicketName[] }[],
): Promise<void> {
  for (const [country, all] of groupBy(settled, ({ player }) => player.country))
    for (const group of chunks(all, PLAYERS_AT_ONCE)) {
      const [players, tickets] = [group.map(({ player }) => player), group.flatMap((each) => each.tickets)];
      const ids = players.map(({ id }) => id);
      await inTransaction(services.db, async (tx) => {
        await lockWallets(tx, ids);
        const recorded = await recordStakes(services, tx, tickets);
        const holders = await rewardHolders(tx, ids, earliestRecount(recorded));
        for (const [playerId, own] of groupBy(recorded, (stake) => stake.playerId))
          if (holders.has(playerId) || own.some(({ coupon, isCorrected }) => isCorrected || coupon))
            await updateRewards(services, tx, playerId, own);
        await issueCarNumbers(services, tx, country, ids);
      });
      await offerVipBonuses(services, country, players);
      await countFriendsAmong(services, ids);
    }
}

function earliestRecount(stakes: readonly RecordedStake[]): Date | undefined {
  return stakes.flatMap(({ recountFrom }) => recountFrom ?? []).sort((a, b) => +a - +b)[0];
}

/** Those with a bonus that new stakes may wager, or a revoked reward that they may make up for. */
async function rewardHolders(tx: Tx, playerIds: number[], since: Date | undefined): Promise<Set<number>> {
  const mayBeWagered = since && and(eq(rewards.kind, 'bonus'), gt(rewards.expiresAt, since));
  const rows = await tx
    .selectDistinct({ playerId: rewards.playerId })
    .from(rewards)
    .where(and(isAnyOf(rewards.playerId, playerIds), or(isNotNull(rewards.revokedAt), mayBeWagered)));
  return new Set(rows.map(({ playerId }) => playerId));
}

async function updateRewards(services: Services, tx: Tx, playerId: number, stakes: RecordedStake[]): Promise<void> {
  for (const { coupon } of stakes) if (coupon) await returnCouponIfVoid(services, tx, playerId, coupon);
  const since = earliestRecount(stakes);
  if (since) await recountWagering(services, tx, playerId, since);
  const isCorrected = stakes.some((stake) => stake.isCorrected);
  await reviewRewards(services, tx, playerId, isCorrected);
}

/** A correction can undo or restore whatever stakes have earned. A new stake can only make up for an undone one. */
async function reviewRewards(services: Services, tx: Tx, playerId: number, isCorrected: boolean): Promise<void> {
  const atStake = isCorrected
    ? sql`campaigns.id in (select campaign_id from claims where player_id = ${playerId}) or ${rewardedBy(playerId)}`
    : and(
        gt(campaigns.endsAt, services.clock.now()),
        sql`campaigns.id in (select campaign_id from rewards where player_id = ${playerId} and revoked_at is not null)`,
      );
  for (const campaign of await listCampaigns(tx, atStake)) {
    const { kind } = campaign;
    if (kind === 'vip') await reviewVipOffer(services, tx, campaign as Campaign<typeof kind>, playerId);
    if (kind === 'rebate') await reviewRebate(services, tx, campaign as Campaign<typeof kind>, playerId);
    if (kind === 'tasks' || kind === 'christmas')
      await reviewPrizes(services, tx, campaign as Campaign<typeof kind>, playerId);
  }
}
