import type { MatchResult, Score, Sport } from '../sports';
import { MARKETS, type MarketType, type ScoreMarketType } from './catalogue';
import type { Grade } from './definition';

export interface Verdict {
  grade: Grade;
  /** How many runners share the win. */
  deadHeat: number;
}

interface Selection {
  type: MarketType;
  line: number | null;
  key: string;
}

/** Null while the result does not say enough to grade this outcome. */
export function judge({ type, line, key }: Selection, result: MatchResult): Verdict | null {
  if (result.kind === 'placings') {
    if (result.winners.includes(key)) return { grade: 'won', deadHeat: result.winners.length };
    return { grade: result.nonRunners.includes(key) ? 'void' : 'lost', deadHeat: 1 };
  }
  const { score } = result;
  if (type === 'outright' || !score) return { grade: 'void', deadHeat: 1 };
  if (result.kind === 'unfinished' && awaitsHalfTime(type, key, line ?? 0, score)) return null;
  if (result.kind === 'unfinished' && !isDecided(type, line ?? 0, score)) return { grade: 'void', deadHeat: 1 };

  const finalScore = result.kind === 'played' ? score : (possibleFinalScores(MARKETS[type].sport, score)[0] ?? score);
  const grade = MARKETS[type].grade(key, finalScore, line ?? 0);
  return grade && { grade, deadHeat: 1 };
}

/** Without word of how far play got, the first half may or may not have decided its markets. */
function awaitsHalfTime(type: ScoreMarketType, key: string, line: number, score: Score): boolean {
  const { sport, grade } = MARKETS[type];
  if (sport !== 'football' || score.inFirstHalf || grade(key, score, line) !== null) return false;
  return isDecided(type, line, { ...score, periods: [[score.home, score.away]] });
}

/** Whether every outcome would be graded the same however the match had gone on. */
function isDecided(type: ScoreMarketType, line: number, score: Score): boolean {
  const { sport, outcomes, grade } = MARKETS[type];
  const possible = possibleFinalScores(sport, score);
  return Object.keys(outcomes).every((key) => {
    const grades = new Set(possible.map((ending) => grade(key, ending, line)));
    return grades.size === 1 && !grades.has(null);
  });
}

/** The extremes of how a match could end from this score, and the near misses that tell odd from even. */
function possibleFinalScores(sport: Sport, score: Score): Score[] {
  if (sport === 'tennis') return tennisEndings(score);
  const more = [0, 1, 2, 500];
  const pairs = more.flatMap((home) => more.map((away): [number, number] => [score.home + home, score.away + away]));
  const possibleHalves = score.periods.length > 0 ? score.periods.slice(0, 1) : pairs;
  return possibleHalves.flatMap((half) => pairs.map(([home, away]) => ({ home, away, periods: [half] })));
}

function tennisEndings(score: Score): Score[] {
  const setsToWin = Math.ceil((score.bestOf ?? 3) / 2);
  if (Math.max(score.home, score.away) >= setsToWin) return [score];
  const finishedSets = score.periods.slice(0, score.home + score.away);
  const [homeGames, awayGames] = score.periods[finishedSets.length] ?? [0, 0];
  const quickestWinOver = (games: number): number => (games >= 5 ? 7 : 6);
  const afterSet = (set: [number, number]): Score => ({
    ...score,
    home: score.home + Number(set[0] > set[1]),
    away: score.away + Number(set[0] < set[1]),
    periods: [...finishedSets, set],
  });
  const sets: [number, number][] = [
    [quickestWinOver(awayGames), awayGames],
    [homeGames, quickestWinOver(homeGames)],
    [7, 6],
    [6, 7],
  ];
  return sets.map(afterSet).flatMap(tennisEndings);
}
