import { Exact } from '../exact';
import type { Minor } from '../money';
import { expectedReturn, type Chances } from '../odds';
import { sumOfLines } from './lines';
import { factorOf, grossReturn, payoutOf, type Leg, type Payout, type Wager } from './payout';

const OFFERED_SHARE = '0.95';

/** What is left of a wager after parts of it were cashed out. They also use up its payout cap. */
export function remainderOf(wager: Wager, taken: { stake: Minor; excise: Minor; gross: Minor }): Wager {
  return {
    ...wager,
    stake: wager.stake - taken.stake,
    excise: wager.excise - taken.excise,
    terms: { ...wager.terms, maxPayout: wager.terms.maxPayout - taken.gross },
  };
}

/** The part of a wager that `stake` of it stands for, with its share of the excise and of the payout cap. */
export function partOf(wager: Wager, stake: Minor): Wager {
  const shareOf = (amount: Minor): Minor => new Exact(amount).times(stake).dividedToIntegerBy(wager.stake).toNumber();
  return {
    ...wager,
    stake,
    excise: shareOf(wager.excise),
    terms: { ...wager.terms, maxPayout: shareOf(wager.terms.maxPayout) },
  };
}

/**
 * The wager's expected return less the house's share. Legs are on different matches, so the expectation of a line
 * is the product of its legs' expectations.
 */
export function cashoutValue(wager: Wager, legs: readonly (Leg & Chances)[]): Payout {
  const expected = legs.map((leg) =>
    leg.grade ? factorOf(leg) : { numerator: expectedReturn(leg.odds, leg), denominator: 1, banker: leg.banker },
  );
  const offer = grossReturn(wager, expected, OFFERED_SHARE);
  return payoutOf(wager, Exact.min(offer, capWorth(wager, legs)));
}

/**
 * A ticket whose win would pass the cap is worth the cap times its chance of winning, not the cap itself.
 * Without this bound a long shot could be cashed out for more than it can be expected to pay.
 */
function capWorth(wager: Wager, legs: readonly (Leg & Chances)[]): Exact {
  const survival = legs.map(({ grade, chance, refundChance, banker }) => {
    const mayReturn = grade
      ? Number(grade !== 'lost')
      : Exact.min(1, new Exact(chance).plus(new Exact(refundChance).times(2)));
    return { numerator: new Exact(mayReturn), denominator: 1, banker };
  });
  const { numerator: linesExpectedToReturn } = sumOfLines(survival, wager.sizes);
  return linesExpectedToReturn.times(wager.terms.maxPayout).times(OFFERED_SHARE).floor();
}
