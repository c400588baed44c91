import type { Chances } from '../odds';
import type { Score } from '../sports';
import type { Grade, MarketDefinition } from './definition';

const LONGEST_ODDS = 151;

export type Forecast = [score: Score, probability: number][];

/** Prices are cut down to the steps that bookmakers use, so rounding never gives the margin away. */
export function priceOutcome(
  key: string,
  chance: number,
  refundChance: number,
  margin: number,
): { key: string; odds: string | null; chances: Chances } {
  const exact = (1 - refundChance) / chance / (1 + margin);
  const step = exact >= 20 ? 100 : exact >= 8 ? 25 : exact >= 3.5 ? 5 : 1;
  const hundredths = Math.floor((exact * 100) / step) * step;
  const offered = chance > 0.001 && hundredths > 100 && exact <= LONGEST_ODDS;
  return {
    key,
    odds: offered ? (hundredths / 100).toFixed(2) : null,
    chances: { chance: chance.toFixed(6), refundChance: refundChance.toFixed(6) },
  };
}

/** The chance of a win and of a refund, by grading each score of the first forecast that says enough. */
export function chancesOf(
  { grade }: MarketDefinition,
  key: string,
  line: number,
  forecasts: readonly Forecast[],
): [chance: number, refundChance: number] {
  const forecast = forecasts.find(([first]) => first && grade(key, first[0], line) !== null) ?? [];
  const by: Record<Grade, number> = { won: 0, 'half-won': 0, void: 0, 'half-lost': 0, lost: 0 };
  let total = 0;
  for (const [score, probability] of forecast) {
    by[grade(key, score, line) ?? 'void'] += probability;
    total += probability;
  }
  return [(by.won + by['half-won'] / 2) / total, (by.void + (by['half-won'] + by['half-lost']) / 2) / total];
}
