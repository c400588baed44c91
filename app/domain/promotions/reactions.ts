import { and, eq } from 'drizzle-orm';
import { inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Country } from '~/rules/countries';
import { groupBy } from '~/rules/lists';
import { agentOfCode, joinAgent } from '../agents/programme';
import type { Fact } from '../facts';
import { asPlayer, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { issueCarNumbers } from './contests';
import { offerVipBonus, rewardDeposit } from './deposit-bonuses';
import { countFriend, countFriendsAround, helpFriend, ownerOfCode } from './friends';
import { giveWelcome, returnCoupon, takeBackCoupon } from './gifts';
import { convertWageredBonuses, recordStakes, reopenBonuses } from './stakes';
import { settledStakes } from './tables';

/** Every reaction is keyed or worked out afresh, so facts can be delivered again. */
export async function reactToFacts(services: Services, facts: readonly Fact[]): Promise<void> {
  const byPlayer = groupBy(facts, ({ playerId }) => playerId);
  for (const row of await services.db
    .select()
    .from(players)
    .where(and(isAnyOf(players.id, [...byPlayer.keys()]), eq(players.isTest, false)))) {
    const player = asPlayer(row);
    const happenings = (byPlayer.get(row.id) ?? []).map(({ content }) => content);
    const settled = happenings.flatMap((content) => (content.kind === 'settled' ? [content.ticket] : []));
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

async function reactToSettlement(services: Services, player: Player, references: string[]): Promise<void> {
  await inTransaction(services.db, async (tx) => {
    await lockWallets(tx, [player.id]);
    for (const { couponId, isVoid } of await recordStakes(tx, player.id, references))
      await (isVoid ? returnCoupon : takeBackCoupon)(services, tx, player.id, couponId);
    await reopenBonuses(services, tx, player.id, references);
    await convertWageredBonuses(services, tx, player.id);
  });
  const times = await services.db
    .selectDistinct({ at: settledStakes.settledAt })
    .from(settledStakes)
    .where(isAnyOf(settledStakes.reference, references));
  for (const { at } of times) await issueCarNumbers(services, player, at);
  await offerVipBonus(services, player);
  await countFriend(services, player.id);
}

export async function isReferralCode(db: Db, country: Country, code: string): Promise<boolean> {
  return Boolean((await ownerOfCode(db, country, code)) ?? (await agentOfCode(db, country, code)));
}
