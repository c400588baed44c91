import { and, eq, sql } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import { BONUS_TERMS } from '~/rules/campaigns';
import { present } from '~/lib/lists';
import { minus, plus, times, type Minor } from '~/rules/money';
import { later } from '~/rules/time';
import type { Services } from '../services';
import type { Reward } from '../funding/tables';
import { changeReward } from './reward-changes';
import { findReward } from './rewards';
import { campaigns } from './tables';
import { recountWagering } from './wagering';

/**
 * Takes back a reward that is no longer earned, with what it has won, or restores one that is earned again, with the
 * time that it had left. A coupon that has been staked stays. Under the wallet's lock.
 */
export async function setEarned(services: Services, tx: Tx, reward: Reward, isEarned: boolean): Promise<void> {
  const { kind, status, playerId, createdAt, expiresAt, revokedAt } = reward;
  if (isEarned === !revokedAt || (kind === 'coupon' && status === 'used')) return;
  const now = services.clock.now();
  await changeReward(
    services,
    tx,
    reward,
    revokedAt ? restored(reward, +expiresAt - +revokedAt, now) : { status: 'expired', revokedAt: now },
  );
  if (kind === 'bonus') await recountWagering(services, tx, playerId, createdAt);
}

function restored({ kind }: Reward, timeLeft: number, now: Date): Partial<Reward> {
  if (kind === 'cash') return { status: 'used', revokedAt: null };
  return timeLeft > 0 ? { status: 'active', revokedAt: null, expiresAt: later(now, timeLeft) } : { revokedAt: null };
}

/** For a bonus that is a share of stakes. It grows only while its campaign's budget lasts. Under the wallet's lock. */
export async function resizeBonus(services: Services, tx: Tx, bonus: Reward, amount: Minor): Promise<Reward> {
  const growth = minus(amount, bonus.amount);
  if (growth === 0) return bonus;
  const charged = await tx
    .update(campaigns)
    .set({ spent: sql`${campaigns.spent} + ${growth}` })
    .where(and(eq(campaigns.id, bonus.campaignId), sql`${campaigns.spent} + ${growth} <= ${campaigns.budget}`))
    .returning({ id: campaigns.id });
  if (charged.length === 0) return bonus;
  const required = times(amount, BONUS_TERMS.times);
  await changeReward(services, tx, bonus, { amount, required, worth: plus(bonus.worth, growth) });
  await recountWagering(services, tx, bonus.playerId, bonus.createdAt);
  return present(await findReward(tx, bonus.playerId, bonus.key), 'the bonus');
}
