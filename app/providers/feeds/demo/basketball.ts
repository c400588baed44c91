import type { Forecast } from '~/rules/markets/pricing';
import type { Score } from '~/rules/sports';
import { pairings, type Edge, type SportModel } from './model';
import { eventTimes } from './random';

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
    const pointsIn = (minutes: number): ReturnType<typeof pairings> =>
      pairings((rates.home * minutes) / REGULATION, (rates.away * minutes) / REGULATION);
    const score = progress?.score ?? { home: 0, away: 0, periods: [] };

    // Many paths lead to one final score. Merging them keeps the forecast short, and pricing quick.
    const finalScores = new Map<number, Forecast[number]>();
    const add = (home: number, away: number, probability: number): void => {
      const known = finalScores.get(home * 1000 + away);
      if (known) known[1] += probability;
      else if (probability > 1e-7) finalScores.set(home * 1000 + away, [{ home, away, periods: [] }, probability]);
    };
    const overtime = pointsIn(Math.min(OVERTIME, REGULATION + OVERTIME - played));
    const addOvertime = (home: number, away: number, probability: number): void => {
      const decided = overtime.filter(([h, a]) => home + h !== away + a);
      const total = decided.reduce((sum, [, , p]) => sum + p, 0);
      for (const [h, a, p] of decided) add(home + h, away + a, (p * probability) / total);
    };

    if (played >= REGULATION) addOvertime(score.home, score.away, 1);
    else {
      for (const [h, a, p] of pointsIn(REGULATION - played))
        (score.home + h === score.away + a ? addOvertime : add)(score.home + h, score.away + a, p);
    }
    return [[...finalScores.values()]];
  },
};
