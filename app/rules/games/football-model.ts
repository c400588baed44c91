import { MARKETS, type ScoreMarketType } from '../markets/catalogue';
import { chancesOf, priceOutcome, type Forecast } from '../markets/pricing';
import { addUp } from '~/lib/lists';
import type { Chances } from '../odds';
import type { Score } from '../sports';
import type { Below } from './catalogue';
import { range } from './picks';

export const PLAYBACK_MS = 33_500;
export const MODEL_MARGIN = 0.07;
const MINUTES = 90;
const OUT_OF = 10_000;
const USUAL_GOALS = 2.6;

/** A match for the model to play. In each minute, each side scores with its rate's chance in 10,000. */
export interface ModelFixture {
  home: string;
  away: string;
  rates: [home: number, away: number];
}

export interface PlayedMatch extends ModelFixture {
  goals: { minute: number; side: 'home' | 'away' }[];
}

export interface ModelSelection {
  type: ScoreMarketType;
  line: number | null;
  key: string;
}

export function playMatch(fixture: ModelFixture, below: Below): PlayedMatch {
  const goals = range(1, MINUTES).flatMap((minute) =>
    (['home', 'away'] as const)
      .filter((_, side) => below(OUT_OF) < (fixture.rates[side] ?? 0))
      .map((side) => ({ minute, side })),
  );
  return { ...fixture, goals };
}

export function finalScore({ goals }: Pick<PlayedMatch, 'goals'>): Score {
  const by = (side: string, until: number): number =>
    goals.filter((goal) => goal.side === side && goal.minute <= until).length;
  return {
    home: by('home', MINUTES),
    away: by('away', MINUTES),
    periods: [[by('home', MINUTES / 2), by('away', MINUTES / 2)]],
  };
}

/** Prices selections from the exact distribution of `playMatch`. A price is null where it would be too long or too short. */
export function modelPricer([homeRate, awayRate]: ModelFixture['rates']): (selection: ModelSelection) => {
  odds: string | null;
  chances: Chances;
} {
  const scoresIn = (minutes: number): [number, number, number][] =>
    binomial(minutes, homeRate).flatMap((p, home) =>
      binomial(minutes, awayRate).map((q, away): [number, number, number] => [home, away, p * q]),
    );
  const fullTime: Forecast = scoresIn(MINUTES).map(([home, away, p]) => [{ home, away, periods: [] }, p]);
  const byHalves = (): Forecast => {
    const half = scoresIn(MINUTES / 2).filter(([, , p]) => p > 1e-7);
    return half.flatMap(([h1, a1, p]): Forecast =>
      half.map(([h2, a2, q]) => [{ home: h1 + h2, away: a1 + a2, periods: [[h1, a1]] }, p * q]),
    );
  };
  return ({ type, line, key }) => {
    const forecast = MARKETS[type].group === 'halves' ? byHalves() : fullTime;
    return priceOutcome(key, ...chancesOf(MARKETS[type], key, line ?? 0, [forecast]), MODEL_MARGIN);
  };
}

/** Rates that resemble a real match. How closely does not matter to the house, since the prices come from the rates. */
export function ratesLike({ homeLead = 0, over }: { homeLead?: number; over?: number }): ModelFixture['rates'] {
  const rates = (goals: number, share: number): ModelFixture['rates'] => [
    Math.round((goals * share * OUT_OF) / MINUTES),
    Math.round((goals * (1 - share) * OUT_OF) / MINUTES),
  ];
  const goals = over ? solve(1.2, 5, over, (mean) => 1 - Math.exp(-mean) * (1 + mean + mean ** 2 / 2)) : USUAL_GOALS;
  const leadAt = (share: number): number => {
    const [home = [], away = []] = rates(goals, share).map((rate) => binomial(MINUTES, rate));
    return addUp(home.flatMap((p, scored) => away.map((q, conceded) => p * q * Math.sign(scored - conceded))));
  };
  return rates(goals, solve(0.08, 0.92, homeLead, leadAt));
}

/** The chance of each number of goals, as far as it matters. */
function binomial(minutes: number, rate: number): number[] {
  const p = rate / OUT_OF;
  const chances = [(1 - p) ** minutes];
  for (let goals = 1, chance = chances[0] ?? 0; chance > 1e-9; goals++)
    chances.push((chance *= ((minutes - goals + 1) / goals) * (p / (1 - p))));
  return chances;
}

function solve(low: number, high: number, wanted: number, rising: (x: number) => number): number {
  const middle = (low + high) / 2;
  if (high - low < 0.002) return middle;
  return rising(middle) < wanted ? solve(middle, high, wanted, rising) : solve(low, middle, wanted, rising);
}
