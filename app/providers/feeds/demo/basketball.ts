import type { Score } from '~/rules/sports';
import { pairings, type Edge, type Forecast, type SportModel } from './model';
import { eventTimes, poisson } from './random';

const QUARTER = 12;
const REGULATION = 4 * QUARTER;
const OVERTIME = 5;
/** The game clock stops often, so each of its minutes takes this many real ones. */
const REAL_MINUTES = 2;

function pointRates(edge: Edge): { home: number; away: number } {
  return { home: 111 + 7 * edge, away: 108 - 7 * edge };
}

/** Points arrive as Poisson processes, and are shown a game minute at a time. A tie gets one overtime, which is never tied. */
export const basketball: SportModel = {
  expected: (edge) => ({ ...pointRates(edge), periods: [] }),

  play(edge, random) {
    const rates = pointRates(edge);
    const points = {
      home: eventTimes(random, rates.home, REGULATION),
      away: eventTimes(random, rates.away, REGULATION),
    };
    const isTied = points.home.length === points.away.length;
    let extra = { home: [] as number[], away: [] as number[] };
    while (isTied && extra.home.length === extra.away.length) {
      const inOvertime = (rate: number): number[] =>
        eventTimes(random, (rate * OVERTIME) / REGULATION, OVERTIME).map((time) => REGULATION + time);
      extra = { home: inOvertime(rates.home), away: inOvertime(rates.away) };
    }
    const between = (from: number, to: number): [number, number] => {
      const count = (side: 'home' | 'away'): number =>
        [...points[side], ...extra[side]].filter((time) => time >= from && time < to).length;
      return [count('home'), count('away')];
    };

    return (minutes) => {
      const end = isTied ? REGULATION + OVERTIME : REGULATION;
      const played = Math.min(end, Math.floor(minutes / REAL_MINUTES));
      const begun = Math.min(isTied ? 5 : 4, Math.floor(played / QUARTER) + 1);
      const [home, away] = between(0, played);
      const score: Score = {
        home,
        away,
        periods: Array.from({ length: begun }, (_, index) =>
          between(index * QUARTER, Math.min(played, (index + 1) * QUARTER)),
        ),
      };
      if (played === end) return { finished: true, score };
      const phase = played < REGULATION ? 'quarter' : 'overtime';
      return { finished: false, progress: { phase, clock: played + 1, score, incidents: [] }, suspended: false };
    };
  },

  forecasts(edge, progress) {
    const rates = pointRates(edge);
    const played = progress ? progress.clock - 1 : 0;
    const playOn = ({ home, away }: Score, minutes: number): Forecast =>
      pairings(poisson((rates.home * minutes) / REGULATION), poisson((rates.away * minutes) / REGULATION)).map(
        ([h, a, p]) => [{ home: home + h, away: away + a, periods: [] }, p],
      );
    const toAWinner = (score: Score, minutes: number, probability: number): Forecast => {
      const decided = playOn(score, minutes).filter(([{ home, away }]) => home !== away);
      const total = decided.reduce((sum, [, p]) => sum + p, 0);
      return decided.flatMap(([ending, p]): Forecast =>
        p * probability > 1e-7 ? [[ending, (p * probability) / total]] : [],
      );
    };

    const score = progress?.score ?? { home: 0, away: 0, periods: [] };
    if (played >= REGULATION) return [toAWinner(score, REGULATION + OVERTIME - played, 1)];
    return [
      playOn(score, REGULATION - played).flatMap(([ending, p]): Forecast =>
        ending.home === ending.away ? toAWinner(ending, OVERTIME, p) : [[ending, p]],
      ),
    ];
  },
};
