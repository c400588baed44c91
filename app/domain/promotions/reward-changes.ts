import { eq } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { negated, plus } from '~/rules/money';
import { recordFacts, type RewardNotification } from '../facts';
import { reviseReward, type Holding, type RewardChange, type RewardMove } from '../funding/holdings';
import type { Reward } from '../funding/tables';
import type { Services } from '../services';
import { campaigns } from './tables';

/** Changes a reward, and tells its player. Under the wallet's lock. */
export async function changeReward(services: Services, tx: Tx, reward: Reward, change: RewardChange): Promise<void> {
  await announceMove(services, tx, await reviseReward(services, tx, reward, change));
}

export async function announceMove(services: Services, tx: Tx, { reward, moved, key }: RewardMove): Promise<void> {
  const news = Object.values(moved).some((amount) => amount !== 0) && newsOf(reward, moved);
  if (!news) return;
  const [campaign] = await tx
    .select({ kind: campaigns.kind })
    .from(campaigns)
    .where(eq(campaigns.id, reward.campaignId));
  await recordFacts(services, tx, [{ playerId: reward.playerId, key, content: { ...news, campaign: campaign?.kind } }]);
}

function newsOf({ kind, status, revokedAt }: Reward, { cash, bonus, coupons }: Holding): RewardNotification | null {
  if (cash > 0) return { kind: kind === 'bonus' ? 'bonus-converted' : 'cash-given', amount: cash };
  if (bonus > 0) return { kind: cash < 0 ? 'bonus-reopened' : 'bonus-given', amount: bonus };
  const hasRunOut = status === 'expired' && !revokedAt && cash === 0;
  return coupons > 0 || hasRunOut ? null : { kind: 'reward-revoked', amount: negated(plus(cash, bonus, coupons)) };
}
