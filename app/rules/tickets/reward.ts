import { Exact, product } from '../exact';
import type { RewardSettings } from '../house-settings';

const HIGHEST_EXPECTED_RETURN = '0.98';

/** The Multiple Bet Reward as one ticket was sold it. */
export interface RewardTerms extends RewardSettings {
  cap: string;
}

/** On thin margins the ladder would pay out more than is staked, so each ticket's share has a ceiling. */
export function rewardTerms(reward: RewardSettings, expectedReturns: readonly string[]): RewardTerms {
  const expected = product(expectedReturns);
  const room = expected.isZero() ? new Exact(0) : new Exact(HIGHEST_EXPECTED_RETURN).dividedBy(expected).minus(1);
  const topShare = reward.ladder.at(-1)?.[1] ?? 0;
  return { ...reward, cap: room.clampedTo(0, topShare).toDecimalPlaces(4).toString() };
}

export function qualifyingLegs(odds: readonly string[], { minOdds }: RewardSettings): number {
  return odds.filter((price) => new Exact(price).greaterThanOrEqualTo(minOdds)).length;
}

export function rewardShare(legs: number, { ladder, cap }: RewardTerms): string {
  const share = ladder.filter(([needed]) => needed <= legs).at(-1)?.[1] ?? 0;
  return Exact.min(share, cap).toString();
}

export function nextRewardStep(legs: number, { ladder }: RewardSettings): { legs: number; share: string } | null {
  const step = ladder.find(([needed]) => needed > legs);
  return step ? { legs: step[0], share: step[1] } : null;
}
