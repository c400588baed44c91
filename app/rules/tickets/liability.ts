import { minor, plus, ZERO, type Minor } from '../money';
import { countLines } from './lines';
import { bestPayout, roughFactorOf, type Leg, type Payout, type Wager } from './payout';
import { cappedWorth, type Prospect } from './worth';

/** A cap on liability needs no more than a rough figure, and this runs for every leg of every bet. */
const MOST_BRANCHES = 4;

/**
 * For each leg, what the ticket is likely to cost, before tax, if that leg wins. The other open legs have the chances
 * that their prices imply, so a long multiple weighs little until its legs begin to win.
 */
export function liabilitiesOf(wager: Wager, legs: readonly Leg[], best: Payout = bestPayout(wager, legs)): Minor[] {
  const { stake, excise, sizes, terms } = wager;
  const most = plus(best.gross, best.reward);
  if (legs.length === 1) return [most];

  const perLine = ((stake - excise) * (1 + Number(best.rewardShare))) / countLines(legs, sizes);
  const prospects = legs.map((leg) => prospectOf(leg, leg.grade ? 1 : 1 / Number(leg.odds)));
  return legs.map((leg, place) => {
    if (leg.grade) return ZERO;
    const ifWon = prospects.with(place, prospectOf(leg, 1));
    const estimate = perLine * cappedWorth(ifWon, sizes, terms.maxPayout / perLine, MOST_BRANCHES);
    return minor(Math.min(most, Math.round(estimate)));
  });
}

function prospectOf(leg: Leg, probability: number): Prospect {
  return {
    banker: leg.banker,
    results: [
      { multiplier: roughFactorOf(leg), probability },
      { multiplier: 0, probability: 1 - probability },
    ],
  };
}
