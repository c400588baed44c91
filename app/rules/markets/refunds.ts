import { addUp } from '~/lib/lists';
import { poissonChances } from '../poisson';
import type { Progress, Score } from '../sports';
import type { MarketType } from './catalogue';
import type { Grade } from './definition';

/** A market with each outcome's share of the stakes that are won or lost, which is all that its prices tell. */
export interface SharedMarket {
  type: MarketType;
  line: number | null;
  shares: Record<string, number>;
}

/** How far the home side, or the over, finishes past the line, and how likely that is. */
type Margins = [margin: number, probability: number][];

const USUAL_GOALS = 2.7;
const MOST_GOALS = 12;
const HALVINGS = 16;

const GOALS_COUNTED: Partial<Record<MarketType, (score: Score) => number>> = {
  total: ({ home, away }) => home + away,
  'first-half-total': ({ home, away }) => home + away,
  'home-total': ({ home }) => home,
  'away-total': ({ away }) => away,
};

/** The usual standard deviation of a result around its line, in points, sets or games. */
const SPREADS: Partial<Record<MarketType, number>> = {
  'basketball-handicap': 12,
  'basketball-total': 18,
  'set-handicap': 1.6,
  'total-games': 5.5,
};

/** The grade between a win and a loss that an outcome on this line can get, if it can be refunded at all. */
export function gradeBetween(key: string, line: number | null): Grade {
  const lead = key === 'home' || key === 'under' ? (line ?? 0) : -(line ?? 0);
  const fraction = lead - Math.floor(lead);
  if (fraction === 0.25) return 'half-won';
  return fraction === 0.75 ? 'half-lost' : 'void';
}

/** The share of a stake on this market that pushes and half results give back, judged from the match's prices. */
export function refundChanceOf(
  market: SharedMarket,
  related: (type: MarketType) => SharedMarket[],
  progress: Progress | null,
): number {
  const { type, line, shares } = market;
  const share = shares.home ?? shares.over;
  if (share === undefined || Math.abs((line ?? 0) % 1) === 0.5) return 0;
  const onTheLine = Number.isInteger(line ?? 0) ? 1 : 0.5;

  const spread = SPREADS[type];
  // The height of a bell curve, at the point that leaves `share` of it to one side.
  if (spread) return (onTheLine * 1.6 * share * (1 - share)) / spread;

  const score = progress?.score ?? { home: 0, away: 0, periods: [] };
  if (GOALS_COUNTED[type]) return refundedOf(overMargins(market, score, goalsToCome(market, score)));
  if (type !== 'asian-handicap' && type !== 'draw-no-bet') return 0;

  const draw = Math.abs(line ?? 0) < 0.5 && related('1x2')[0]?.shares.draw;
  if (draw) return onTheLine * draw;

  const total = related('total').find((each) => each.shares.over);
  const goals = total ? goalsToCome(total, score) : USUAL_GOALS * Math.max(0.03, 1 - (progress?.clock ?? 0) / 90);
  const lead = score.home - score.away + (line ?? 0);
  const marginsAt = (homeGoals: number): Margins => {
    const conceded = poissonChances(goals - homeGoals, MOST_GOALS);
    return poissonChances(homeGoals, MOST_GOALS).flatMap((p, home) =>
      conceded.map((q, away): Margins[0] => [lead + home - away, p * q]),
    );
  };
  return refundedOf(marginsAt(solve(marginsAt, share, goals)));
}

function goalsToCome(market: SharedMarket, score: Score): number {
  return solve((mean) => overMargins(market, score, mean), market.shares.over ?? 0, MOST_GOALS / 2);
}

function overMargins({ type, line }: SharedMarket, score: Score, mean: number): Margins {
  const scored = GOALS_COUNTED[type]?.(score) ?? 0;
  return poissonChances(mean, MOST_GOALS).map((probability, more) => [scored + more - (line ?? 0), probability]);
}

/** The mean, up to `most`, at which the margins give the share that the prices do. */
function solve(marginsAt: (mean: number) => Margins, share: number, most: number): number {
  let mean = most / 2;
  for (let halving = 2; halving <= HALVINGS; halving++) {
    const margins = marginsAt(mean);
    const won = addUp(margins.map(([margin, probability]) => probability * Math.min(1, Math.max(0, 2 * margin))));
    mean += (won < share * (1 - refundedOf(margins)) ? most : -most) / 2 ** halving;
  }
  return mean;
}

function refundedOf(margins: Margins): number {
  return addUp(margins.map(([margin, probability]) => probability * Math.max(0, 1 - 2 * Math.abs(margin))));
}
