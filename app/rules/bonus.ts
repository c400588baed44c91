import { Exact, toMinor } from './exact';
import { minus, plus, type Minor } from './money';

/** The part of a stake that each bonus paid. */
export type BonusStakes = { id: number; amount: Minor }[];

interface BonusToWager {
  id: number;
  amount: Minor;
  required: Minor;
  createdAt: Date;
  expiresAt: Date;
}

interface SettledBet {
  /** Less any coupon. */
  stake: Minor;
  returned: Minor;
  bonusStakes: BonusStakes;
  /** Whether it is a kind of bet that wagers a bonus. */
  qualifies: boolean;
  bonusId: number | null;
  placedAt: Date;
  settledAt: Date;
}

/** Rounded towards zero, so that taking a return back takes just what it gave. */
export function shareOfReturn(returned: Minor, part: Minor, stake: Minor): Minor {
  return toMinor(new Exact(returned).times(part).dividedToIntegerBy(stake));
}

/**
 * Gives each bet that was settled from `since` on to the oldest bonus that ran throughout it, and was neither met nor
 * lost before it. Both lists are oldest first.
 */
export function assignWagering<Bet extends SettledBet>(
  bonuses: readonly BonusToWager[],
  bets: readonly Bet[],
  since: Date,
): Bet[] {
  const running = bonuses.map((bonus) => ({ ...bonus, toWager: bonus.required, left: bonus.amount }));
  return bets.map((bet) => {
    const { stake, returned, bonusStakes, qualifies, placedAt, settledAt } = bet;
    const oldest = running.find(
      ({ createdAt, expiresAt, toWager, left }) =>
        qualifies && createdAt <= placedAt && settledAt < expiresAt && toWager > 0 && left > 0,
    );
    const bonusId = settledAt < since ? bet.bonusId : (oldest?.id ?? null);
    for (const bonus of running) {
      if (bonus.id === bonusId && qualifies) bonus.toWager = minus(bonus.toWager, stake);
      const part = bonusStakes.find(({ id }) => id === bonus.id)?.amount;
      if (part) bonus.left = plus(bonus.left, minus(shareOfReturn(returned, part, stake), part));
    }
    return { ...bet, bonusId };
  });
}
