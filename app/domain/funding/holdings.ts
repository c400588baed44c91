import { eq } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { atLeastZero, minus, negated, plus, smallest, sum, ZERO, type Minor } from '~/rules/money';
import { recordFacts, type RewardNotification } from '../facts';
import type { Services } from '../services';
import { postCredits, walletOf } from '../wallet/ledger';
import type { TransferKind } from '../wallet/tables';
import { campaigns } from '../promotions/tables';
import { rewards, type Reward } from './tables';

// What a player holds of a reward follows from its status and its worth alone, and each change moves the difference.
// So the order of settlements, corrections, conversions and expiries makes no difference to where a player ends.

type Holding = Record<'cash' | 'bonus' | 'coupons', Minor>;

const NOTHING_HELD: Holding = { cash: ZERO, bonus: ZERO, coupons: ZERO };

export function holdingOf({ kind, status, worth }: Pick<Reward, 'kind' | 'status' | 'worth'>): Holding {
  const held = atLeastZero(worth);
  if (status === 'active') return { ...NOTHING_HELD, [kind === 'coupon' ? 'coupons' : 'bonus']: held };
  return status === 'used' && kind !== 'coupon' ? { ...NOTHING_HELD, cash: held } : NOTHING_HELD;
}

export function differenceOf(before: Holding, after: Holding): Holding {
  return {
    cash: minus(after.cash, before.cash),
    bonus: minus(after.bonus, before.bonus),
    coupons: minus(after.coupons, before.coupons),
  };
}

/** Cash is taken back only as far as it is there, so no promotion leaves a debt. Under the wallet's lock. */
export async function changeReward(
  services: Services,
  tx: Tx,
  reward: Reward,
  change: Partial<Pick<Reward, 'status' | 'worth' | 'amount' | 'required' | 'revokedAt' | 'expiresAt'>>,
): Promise<void> {
  const wanted = { ...reward, ...change, revision: reward.revision + 1 };
  const due = minus(holdingOf(reward).cash, holdingOf(wanted).cash);
  const gone = due > 0 ? atLeastZero(minus(due, atLeastZero((await walletOf(tx, reward.playerId)).cash))) : ZERO;
  const before = { ...reward, worth: minus(reward.worth, gone) };
  const after = { ...wanted, worth: gone > 0 ? smallest(wanted.worth, before.worth) : wanted.worth };
  await tx
    .update(rewards)
    .set({ ...change, worth: after.worth, balance: holdingOf(after).bonus, revision: after.revision })
    .where(eq(rewards.id, reward.id));
  await postHolding(services, tx, after, differenceOf(holdingOf(before), holdingOf(after)));
}

/** Moves a change in what is held between the house and the player, and tells the player. */
export async function postHolding(services: Services, tx: Tx, reward: Reward, moved: Holding): Promise<void> {
  if (Object.values(moved).every((amount) => amount === 0)) return;
  const { id, playerId, revision } = reward;
  const key = `reward:${id}:revision:${revision}`;
  const movements = { ...moved, promotions: negated(sum(Object.values(moved))) };
  await postCredits(services, tx, [
    { playerId, key, reference: `R${id}`, kind: transferKindOf(reward, moved), movements },
  ]);
  const news = newsOf(reward, moved);
  if (!news) return;
  const [campaign] = await tx
    .select({ kind: campaigns.kind })
    .from(campaigns)
    .where(eq(campaigns.id, reward.campaignId));
  await recordFacts(services, tx, [{ playerId, key, content: { ...news, campaign: campaign?.kind } }]);
}

function transferKindOf({ kind }: Reward, { cash }: Holding): TransferKind {
  if (cash === 0) return 'gift';
  if (cash < 0) return 'gift-reversed';
  return kind === 'bonus' ? 'bonus-converted' : 'prize';
}

function newsOf({ kind, status, revokedAt }: Reward, { cash, bonus, coupons }: Holding): RewardNotification | null {
  if (cash > 0) return { kind: kind === 'bonus' ? 'bonus-converted' : 'cash-given', amount: cash };
  if (bonus > 0) return { kind: cash < 0 ? 'bonus-reopened' : 'bonus-given', amount: bonus };
  const hasRunOut = status === 'expired' && !revokedAt && cash === 0;
  return coupons > 0 || hasRunOut ? null : { kind: 'reward-revoked', amount: negated(plus(cash, bonus, coupons)) };
}
