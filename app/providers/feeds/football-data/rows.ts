import type { Score } from '~/rules/sports';
import { searchable } from '~/rules/text';
import type { Fixture, MatchUpdate } from '../feed';
import { readFileDate, readFileTime, timeInDate, ukTime, type DateOrder } from './dates';
import { leagueOfDivision, namedLeague } from './leagues';
import { marketsInRow } from './prices';

const LONGEST_NAME = 80;
const BLANKS = /^(|-|n\/?a|#n\/a|null|nan)$/i;

export type FileMatch = MatchUpdate & { fixture: Fixture };

export interface RowProblem {
  code:
    | 'notCsv'
    | 'tooManyCells'
    | 'missingCell'
    | 'emptyCell'
    | 'longCell'
    | 'sameTeam'
    | 'badDate'
    | 'badTime'
    | 'badScore'
    | 'badHalfTime'
    | 'wrongResult'
    | 'repeated';
  params?: Record<string, string | number>;
}

type Cell = (column: string) => string;

/** A match's key is its league, teams and UK date. */
export function pairingOf(key: string): { teams: string; date: string } {
  return { teams: key.slice(0, -11), date: key.slice(-10) };
}

export function readRow(cell: Cell, order: DateOrder): FileMatch | RowProblem {
  const names = { HomeTeam: cell('hometeam'), AwayTeam: cell('awayteam'), Div: cell('div') || cell('league') };
  for (const [column, name] of Object.entries(names)) {
    if (searchable(name) === '') return { code: 'emptyCell', params: { column } };
    if (name.length + cell('country').length > LONGEST_NAME)
      return { code: 'longCell', params: { column, most: LONGEST_NAME } };
  }
  const { HomeTeam: home, AwayTeam: away } = names;
  if (searchable(home) === searchable(away)) return { code: 'sameTeam', params: { team: home } };

  const date = readFileDate(cell('date'), order);
  if (!date) return { code: 'badDate', params: { value: excerpt(cell('date')) } };
  const minutes = readFileTime(cell('time') || timeInDate(cell('date')));
  if (minutes === null) return { code: 'badTime', params: { value: excerpt(cell('time')) } };
  const score = readScore(cell);
  if (score && 'code' in score) return score;

  const league = cell('div') ? leagueOfDivision(cell('div')) : namedLeague(cell('country'), cell('league'));
  return {
    key: [league.key, searchable(home), searchable(away), date].join('|'),
    fixture: { league, home, away, startsAt: ukTime(date, minutes) },
    prices: { markets: marketsInRow(cell), unlisted: 'withdraw-same-type' },
    ...(score && { result: { kind: 'played', score } }),
  };
}

function readScore(cell: Cell): Score | RowProblem | null {
  const full = readGoals(cell('fthg'), cell('ftag'));
  if (full === 'blank') return null;
  if (!full) return { code: 'badScore', params: { value: excerpt(`${cell('fthg')}-${cell('ftag')}`) } };

  const [home, away] = full;
  const letter = cell('ftr').toUpperCase();
  const expected = ['A', 'D', 'H'][Math.sign(home - away) + 1];
  if (!BLANKS.test(letter) && letter !== expected)
    return { code: 'wrongResult', params: { value: excerpt(letter), score: `${home}-${away}` } };

  const half = readGoals(cell('hthg'), cell('htag'));
  if (half === 'blank') return { home, away, periods: [] };
  if (!half || half[0] > home || half[1] > away)
    return { code: 'badHalfTime', params: { value: excerpt(`${cell('hthg')}-${cell('htag')}`) } };
  return { home, away, periods: [half] };
}

function readGoals(home: string, away: string): [number, number] | 'blank' | null {
  if (BLANKS.test(home) && BLANKS.test(away)) return 'blank';
  const isCount = (text: string): boolean => /^\d{1,2}([.,]0+)?$/.test(text);
  return isCount(home) && isCount(away) ? [parseInt(home), parseInt(away)] : null;
}

export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
