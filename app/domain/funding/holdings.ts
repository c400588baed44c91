import { eq } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { atLeastZero, minus, negated, smallest, sum, ZERO, type Minor } from '~/rules/money';
import type { Services } from '../services';
import { postCredits, walletOf } from '../wallet/ledger';
import type { NonPlayKind } from '../wallet/tables';
import { rewards, type Reward } from './tables';

// What a player holds of a reward follows from its status and its worth alone, and each change moves the difference.
// So the order of settlements, corrections, conversions and expiries makes no difference to where a player ends.

export type Holding = Record<'cash' | 'bonus' | 'coupons', Minor>;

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

/** A reward as it now is, and what its last change moved under that transfer's key. */
export interface RewardMove {
  reward: Reward;
  moved: Holding;
  key: string;
}

export type RewardChange = Partial<
  Pick<Reward, 'status' | 'worth' | 'amount' | 'required' | 'revokedAt' | 'expiresAt'>
>;

/** Null if the player has had one under its key. Under the wallet's lock. */
export async function issueReward(
  services: Services,
  tx: Tx,
  values: typeof rewards.$inferInsert,
): Promise<RewardMove | null> {
  const [reward] = await tx.insert(rewards).values(values).onConflictDoNothing().returning();
  return reward ? postHolding(services, tx, reward, holdingOf(reward)) : null;
}

/** Cash is taken back only as far as it is there, so no promotion leaves a debt. Under the wallet's lock. */
export async function reviseReward(
  services: Services,
  tx: Tx,
  reward: Reward,
  change: RewardChange,
): Promise<RewardMove> {
  const wanted = { ...reward, ...change, revision: reward.revision + 1 };
  const due = minus(holdingOf(reward).cash, holdingOf(wanted).cash);
  const gone = due > 0 ? atLeastZero(minus(due, atLeastZero((await walletOf(tx, reward.playerId)).cash))) : ZERO;
  const before = { ...reward, worth: minus(reward.worth, gone) };
  const after = { ...wanted, worth: gone > 0 ? smallest(wanted.worth, before.worth) : wanted.worth };
  await tx
    .update(rewards)
    .set({ ...change, worth: after.worth, balance: holdingOf(after).bonus, revision: after.revision })
    .where(eq(rewards.id, reward.id));
  return postHolding(services, tx, after, differenceOf(holdingOf(before), holdingOf(after)));
}

/** Moves a change in what is held between the house and the player. */
async function postHolding(services: Services, tx: Tx, reward: Reward, moved: Holding): Promise<RewardMove> {
  const { id, playerId, revision } = reward;
  const key = `reward:${id}:revision:${revision}`;
  const movements = { ...moved, promotions: negated(sum(Object.values(moved))) };
  if (Object.values(moved).some((amount) => amount !== 0))
    await postCredits(services, tx, [
      { playerId, key, reference: `R${id}`, kind: transferKindOf(reward, moved), movements },
    ]);
  return { reward, moved, key };
}

function transferKindOf({ kind }: Reward, { cash }: Holding): NonPlayKind {
  if (cash === 0) return 'gift';
  if (cash < 0) return 'gift-reversed';
  return kind === 'bonus' ? 'bonus-converted' : 'prize';
}
