import { arbitrageMarkets } from '~/rules/markets/arbitrage';
import type { MatchResult, Score } from '~/rules/sports';
import { searchable } from '~/lib/text';
import type { FeedMarket, Fixture } from '../feed';
import { readFileDate, readFileTime, timeInDate, ukTime, type DateOrder } from './dates';
import { leagueOfDivision, namedLeague } from './leagues';
import { marketsInRow, WINNER_COLUMNS } from './prices';

const LONGEST_NAME = 80;
const BLANKS = /^(|-|n\/?a|#n\/a|null|nan)$/i;

export interface FileMatch {
  /** Its league, teams and UK date. */
  key: string;
  fixture: Fixture;
  /** In the UK, as `YYYY-MM-DD`. */
  date: string;
  /** Without one, its kick-off is only assumed. */
  hasTime: boolean;
  markets: FeedMarket[];
  result?: MatchResult;
}

/** Why a row was skipped, or a part of it left out. */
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
    | 'repeated'
    | 'halfTimeLeftOut'
    | 'pricesLeftOut'
    | 'pricesUnusable'
    | 'strayCells'
    | 'handicapWithheld'
    | 'totalWithheld';
  params?: Record<string, string | number>;
}

type Cell = (column: string) => string;

/** `shift` says that the row's cells have slipped sideways, from some column on. */
export function readRow(
  cell: Cell,
  order: DateOrder,
  shift: RowProblem | null,
): { match: FileMatch; leftOut: RowProblem[] } | RowProblem {
  const names = {
    HomeTeam: cell('hometeam'),
    AwayTeam: cell('awayteam'),
    'Div or League': cell('div') || cell('league'),
  };
  for (const [column, name] of Object.entries(names)) {
    if (searchable(name) === '') return { code: 'emptyCell', params: { column } };
    if (name.length + cell('country').length > LONGEST_NAME)
      return { code: 'longCell', params: { column, most: LONGEST_NAME } };
  }
  const { HomeTeam: home, AwayTeam: away } = names;
  if (searchable(home) === searchable(away)) return { code: 'sameTeam', params: { team: home } };

  const date = readFileDate(cell('date'), order);
  if (!date) return { code: 'badDate', params: { value: excerpt(cell('date')) } };
  const time = cell('time') || timeInDate(cell('date'));
  const minutes = readFileTime(time);
  if (minutes === null) return { code: 'badTime', params: { value: excerpt(cell('time')) } };
  const read = readScore(cell, shift);
  if ('code' in read) return shift ?? read;

  const { markets, withheld } = shift
    ? { markets: [], withheld: [{ code: 'pricesLeftOut' as const }] }
    : readPrices(cell);
  const league = cell('div') ? leagueOfDivision(cell('div')) : namedLeague(cell('country'), cell('league'));
  return {
    match: {
      key: [league.key, searchable(home), searchable(away), date].join('|'),
      fixture: { league, home, away, startsAt: ukTime(date, minutes) },
      date,
      hasTime: time !== '',
      markets,
      ...(read.score && { result: { kind: 'played', score: read.score } }),
    },
    leftOut: [...read.leftOut, ...withheld],
  };
}

function readPrices(cell: Cell): { markets: FeedMarket[]; withheld: RowProblem[] } {
  const markets = marketsInRow(cell);
  const contradicting = arbitrageMarkets(markets);
  const withheld = contradicting.map(({ type, line }): RowProblem => ({
    code: type === 'total' ? 'totalWithheld' : 'handicapWithheld',
    params: { line: `${line && line > 0 ? '+' : ''}${line}` },
  }));
  if (!markets.some(({ type }) => type === '1x2') && WINNER_COLUMNS.some((column) => !BLANKS.test(cell(column))))
    withheld.push({ code: 'pricesUnusable' });
  return { markets: markets.filter((market) => !contradicting.includes(market)), withheld };
}

/** In a row that has slipped, a score is believed only if its letter is still in place beside it. */
function readScore(cell: Cell, shift: RowProblem | null): { score?: Score; leftOut: RowProblem[] } | RowProblem {
  const full = readGoals(cell('fthg'), cell('ftag'));
  if (full === 'blank') return shift && cell('ftr') !== '' ? shift : { leftOut: [] };
  if (!full) return { code: 'badScore', params: { value: excerpt(`${cell('fthg')}-${cell('ftag')}`) } };

  const [home, away] = full;
  const fits = (letter: string, [first, second]: [number, number]): boolean =>
    letter.toUpperCase() === ['A', 'D', 'H'][Math.sign(first - second) + 1] || (!shift && BLANKS.test(letter));
  if (!fits(cell('ftr'), full))
    return { code: 'wrongResult', params: { value: excerpt(cell('ftr').toUpperCase()), score: `${home}-${away}` } };

  const half = readGoals(cell('hthg'), cell('htag'));
  const params = { value: excerpt(`${cell('hthg')}-${cell('htag')}`) };
  if (half === 'blank') return { score: { home, away, periods: [] }, leftOut: [] };
  if (!half || !fits(cell('htr'), half))
    return { score: { home, away, periods: [] }, leftOut: [{ code: 'halfTimeLeftOut', params }] };
  // Either score may be the wrong one.
  if (half[0] > home || half[1] > away) return { code: 'badHalfTime', params };
  return { score: { home, away, periods: [half] }, leftOut: [] };
}

function readGoals(home: string, away: string): [number, number] | 'blank' | null {
  if (BLANKS.test(home) && BLANKS.test(away)) return 'blank';
  const isCount = (text: string): boolean => /^\d{1,2}([.,]0+)?$/.test(text);
  return isCount(home) && isCount(away) ? [parseInt(home), parseInt(away)] : null;
}

export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
