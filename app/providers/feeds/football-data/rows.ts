import { excerpt } from '~/platform/csv/table';
import { arbitrageMarkets } from '~/rules/markets/arbitrage';
import type { MatchResult, Score } from '~/rules/sports';
import { searchable } from '~/lib/text';
import type { FeedMarket, Fixture } from '../feed';
import type { ColumnName } from './columns';
import { readFileDate, readFileTime, timeInDate, ukTime, type DateOrder } from './dates';
import { leagueOfDivision, namedLeague } from './leagues';
import { marketsInRow, plainNumber, WINNER_COLUMNS } from './prices';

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
    | 'garbled'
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

type Values = Record<ColumnName, string>;
/** The row's cell under a price column's heading. */
type Cell = (heading: string) => string;

/** `shift` says that the row's cells have slipped sideways, from some column on. */
export function readRow(
  values: Values,
  cell: Cell,
  order: DateOrder,
  shift: RowProblem | null,
): { match: FileMatch; leftOut: RowProblem[] } | RowProblem {
  const names = {
    HomeTeam: values.HomeTeam,
    AwayTeam: values.AwayTeam,
    'Div or League': values.Div || values.League,
  };
  for (const [column, name] of Object.entries(names)) {
    if (searchable(name) === '') return { code: 'emptyCell', params: { column } };
    if (name.length + values.Country.length > LONGEST_NAME)
      return { code: 'longCell', params: { column, most: LONGEST_NAME } };
  }
  const { HomeTeam: home, AwayTeam: away } = names;
  if (searchable(home) === searchable(away)) return { code: 'sameTeam', params: { team: home } };

  const date = readFileDate(values.Date, order);
  if (!date) return { code: 'badDate', params: { value: excerpt(values.Date) } };
  const time = values.Time || timeInDate(values.Date);
  const minutes = readFileTime(time);
  if (minutes === null) return { code: 'badTime', params: { value: excerpt(values.Time) } };
  const read = readScore(values, shift);
  if ('code' in read) return shift ?? read;

  const { markets, withheld } = shift
    ? { markets: [], withheld: [{ code: 'pricesLeftOut' as const }] }
    : readPrices(cell);
  const league = values.Div ? leagueOfDivision(values.Div) : namedLeague(values.Country, values.League);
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
function readScore(values: Values, shift: RowProblem | null): { score?: Score; leftOut: RowProblem[] } | RowProblem {
  const full = readGoals(values.FTHG, values.FTAG);
  if (full === 'blank') return shift && values.FTR !== '' ? shift : { leftOut: [] };
  if (!full) return { code: 'badScore', params: { value: excerpt(`${values.FTHG}-${values.FTAG}`) } };

  const [home, away] = full;
  const fits = (letter: string, [first, second]: [number, number]): boolean =>
    letter.toUpperCase() === ['A', 'D', 'H'][Math.sign(first - second) + 1] || (!shift && BLANKS.test(letter));
  if (!fits(values.FTR, full))
    return { code: 'wrongResult', params: { value: excerpt(values.FTR.toUpperCase()), score: `${home}-${away}` } };

  const half = readGoals(values.HTHG, values.HTAG);
  const params = { value: excerpt(`${values.HTHG}-${values.HTAG}`) };
  if (half === 'blank') return { score: { home, away, periods: [] }, leftOut: [] };
  if (!half || !fits(values.HTR, half))
    return { score: { home, away, periods: [] }, leftOut: [{ code: 'halfTimeLeftOut', params }] };
  // Either score may be the wrong one.
  if (half[0] > home || half[1] > away) return { code: 'badHalfTime', params };
  return { score: { home, away, periods: [half] }, leftOut: [] };
}

function readGoals(home: string, away: string): [number, number] | 'blank' | null {
  if (BLANKS.test(home) && BLANKS.test(away)) return 'blank';
  const goals = [home, away].map(plainNumber);
  return goals.every((text) => /^\d{1,2}(\.0+)?$/.test(text)) ? [Number(goals[0]), Number(goals[1])] : null;
}
