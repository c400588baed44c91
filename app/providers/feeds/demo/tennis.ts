import type { Forecast } from '~/rules/markets/pricing';
import type { Score } from '~/rules/sports';
import type { Edge, SportModel } from './model';

const MINUTES_PER_GAME = 4;
const START: Score = { home: 0, away: 0, periods: [[0, 0]] };

function gameChance(edge: Edge): number {
  return 0.5 + 0.09 * edge;
}

function isOver({ home, away }: Score): boolean {
  return Math.max(home, away) === 2;
}

function afterGame(score: Score, homeWon: boolean): Score {
  const [homeBefore, awayBefore] = score.periods.at(-1) ?? [0, 0];
  const set: [number, number] = [homeBefore + Number(homeWon), awayBefore + Number(!homeWon)];
  const periods = [...score.periods.slice(0, -1), set];
  const most = Math.max(...set);
  if (most < 6 || (most === 6 && Math.min(...set) > 4)) return { ...score, periods };

  const sets = { home: score.home + Number(homeWon), away: score.away + Number(!homeWon), periods };
  return isOver(sets) ? sets : { ...sets, periods: [...periods, [0, 0]] };
}

/** Best of three sets, with each game, the tie-break included, won independently. */
export const tennis: SportModel = {
  expected: () => START,

  play(edge, random) {
    const scores = [START];
    let latest = START;
    while (!isOver(latest)) scores.push((latest = afterGame(latest, random() < gameChance(edge))));
    return (minutes) => {
      const score = scores[Math.floor(minutes / MINUTES_PER_GAME)] ?? latest;
      if (isOver(score)) return { finished: true, score };
      return {
        finished: false,
        progress: { phase: 'set', clock: score.periods.length, score, incidents: [] },
        suspended: false,
      };
    };
  },

  forecasts(edge, progress) {
    const finalScores: Forecast = [];
    let standing: Forecast = [[progress?.score ?? START, 1]];
    while (standing.length > 0) {
      // Everything standing has played the same number of games, so sets and the current set tell the states apart.
      const next = new Map<string, Forecast[number]>();
      for (const [score, probability] of standing) {
        for (const homeWon of [true, false]) {
          const after = afterGame(score, homeWon);
          const key = `${after.home}-${after.away} ${after.periods.at(-1)?.join('-')}`;
          next.set(key, [
            after,
            (next.get(key)?.[1] ?? 0) + probability * (homeWon ? gameChance(edge) : 1 - gameChance(edge)),
          ]);
        }
      }
      finalScores.push(...[...next.values()].filter(([score]) => isOver(score)));
      standing = [...next.values()].filter(([score]) => !isOver(score));
    }
    return [finalScores];
  },
};
