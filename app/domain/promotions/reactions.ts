import { and, eq, gt, sql } from 'drizzle-orm';
import { inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import type { Country } from '~/rules/countries';
import { groupBy } from '~/lib/lists';
import { agentOfCode, joinAgent } from '../agents/programme';
import type { Fact } from '../facts';
import { asPlayer, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { TicketName } from '../products';
import type { Services } from '../services';
import { recordStakes } from '../stakes/recording';
import { lockWallets } from '../wallet/ledger';
import { listCampaigns } from './campaigns';
import { issueCarNumbers } from './car';
import { offerVipBonus, reviewVipOffer, rewardDeposit } from './deposit-bonuses';
import { countFriend, countFriendsAround } from './friend-rewards';
import { helpFriend, ownerOfCode } from './friends';
import { giveWelcome, returnCouponIfVoid } from './gifts';
import { reviewRebate } from './rebate';
import { rewardedBy } from './rewards';
import { campaigns, type Campaign } from './tables';
import { reviewPrizes } from './tasks';
import { recountWagering } from './wagering';

/** Every reaction is keyed or worked out afresh, so facts can be delivered again. */
export async function reactToFacts(services: Services, facts: readonly Fact[]): Promise<void> {
  const byPlayer = groupBy(facts, ({ playerId }) => playerId);
  for (const row of await services.db
    .select()
    .from(players)
    .where(and(isAnyOf(players.id, [...byPlayer.keys()]), eq(players.isTest, false)))) {
    const player = asPlayer(row);
    const happenings = (byPlayer.get(row.id) ?? []).map(({ content }) => content);
    const settled = happenings.filter((content) => content.kind === 'settled');
    if (settled.length > 0) await reactToSettlement(services, player, settled);

    for (const content of happenings) {
      if (content.kind === 'deposit-paid') await rewardDeposit(services, player, content.reference);
      if (content.kind === 'identity-passed') await countFriendsAround(services, player.id);
      if (content.kind !== 'registered') continue;
      await giveWelcome(services, player, row.createdAt);
      if (!content.referral) continue;
      await joinAgent(services, player, content.referral.code);
      await helpFriend(services, player, { ...content.referral, isNew: true });
    }
  }
}

async function reactToSettlement(services: Services, player: Player, tickets: TicketName[]): Promise<void> {
  await inTransaction(services.db, async (tx) => {
    await lockWallets(tx, [player.id]);
    const recorded = await recordStakes(services, tx, tickets);
    for (const { coupon } of recorded) if (coupon) await returnCouponIfVoid(services, tx, player.id, coupon);
    const [since] = recorded.flatMap(({ recountFrom }) => recountFrom ?? []).sort((a, b) => +a - +b);
    if (since) await recountWagering(services, tx, player.id, since);
    await reviewRewards(
      services,
      tx,
      player.id,
      recorded.some(({ isCorrected }) => isCorrected),
    );
    await issueCarNumbers(services, tx, player);
  });
  await offerVipBonus(services, player);
  await countFriend(services, player.id);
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

export async function isReferralCode(db: Db, country: Country, code: string): Promise<boolean> {
  return Boolean((await ownerOfCode(db, country, code)) ?? (await agentOfCode(db, country, code)));
}
