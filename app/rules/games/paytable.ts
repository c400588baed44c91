import { Exact } from '../exact';
import { present } from '~/lib/lists';
import { choose } from './picks';
import { TARGETS } from './shooting';

export type TabledGame = '5-90' | 'quick-3' | 'roulette' | 'shooter' | 'penalty';

/** What a winning line returns for each unit staked, the stake included, by game and row. */
export type Paytables = Record<TabledGame, Record<string, string>>;

export const QUICK_THREE_BOOST = '0.15';

type Row = [pays: string, ways: number, outOf: number];

const dice = (pays: string, ways: number): Row => [pays, ways, 216];
const wheel = (pockets: number): Row => [String(36 / pockets), pockets, 37];

const ROWS: Record<TabledGame, Record<string, Row>> = {
  '5-90': {
    'direct-1': ['40', 1, 90],
    'direct-2': ['240', choose(5, 2), choose(90, 2)],
    'direct-3': ['2100', choose(5, 3), choose(90, 3)],
    'direct-4': ['6000', choose(5, 4), choose(90, 4)],
    'direct-5': ['44000', 1, choose(90, 5)],
  },
  'quick-3': {
    evens: dice('1.95', 108),
    'sum-3': dice('183', 1),
    'sum-4': dice('61', 3),
    'sum-5': dice('30.5', 6),
    'sum-6': dice('18.3', 10),
    'sum-7': dice('12.2', 15),
    'sum-8': dice('8.7', 21),
    'sum-9': dice('7.3', 25),
    'sum-10': dice('6.8', 27),
    pair: dice('12.2', 15),
    triple: dice('183', 1),
    'any-triple': dice('30.5', 6),
    run: dice('7.6', 24),
    different: dice('30.5', 6),
  },
  roulette: {
    straight: wheel(1),
    split: wheel(2),
    street: wheel(3),
    corner: wheel(4),
    'six-line': wheel(6),
    column: wheel(12),
    dozen: wheel(12),
    evens: wheel(18),
  },
  shooter: Object.fromEntries(
    Object.entries(TARGETS).map(([target, ways]): [string, Row] => [target, [String(96 / ways), ways, 100]]),
  ),
  penalty: Object.fromEntries(
    ['1.44', '2.16', '3.24', '4.86', '7.29'].map((pays, before): [string, Row] => [
      `goal-${before + 1}`,
      [pays, 2 ** (before + 1), 3 ** (before + 1)],
    ]),
  ),
};

const TABLED_GAMES = Object.keys(ROWS) as TabledGame[];

export interface PaytableRow {
  row: string;
  pays: string;
  /** The share that is added to a win. */
  boost: string;
  /** What a unit staked returns on average, with the boost. */
  expected: Exact;
}

export function paytableRow(tables: Paytables, game: TabledGame, row: string): PaytableRow {
  const [, ways, outOf] = present(ROWS[game][row], `the row ${row}`);
  const pays = present(tables[game][row], `the price of ${row}`);
  const expectedWith = (boost: string): Exact => new Exact(boost).plus(1).times(pays).times(ways).dividedBy(outOf);
  const boost = game === 'quick-3' && expectedWith(QUICK_THREE_BOOST).lessThanOrEqualTo(1) ? QUICK_THREE_BOOST : '0';
  return { row, pays, boost, expected: expectedWith(boost) };
}

export function paytableOf(tables: Paytables, game: TabledGame): PaytableRow[] {
  return Object.keys(ROWS[game]).map((row) => paytableRow(tables, game, row));
}

/** As a percentage, cut to two decimals so that it never flatters. */
export function formatReturn(expected: Exact): string {
  return `${expected.times(100).toFixed(2)}%`;
}

/** The usual tables with an operator's changes, or what is wrong with those. */
export function paytablesWith(
  changes: Partial<Record<string, Record<string, string>>>,
): Paytables | { problem: string } {
  const tables = Object.fromEntries(
    TABLED_GAMES.map((game) => [
      game,
      Object.fromEntries(Object.entries(ROWS[game]).map(([row, [pays]]) => [row, pays])),
    ]),
  ) as Paytables;
  for (const [name, rows = {}] of Object.entries(changes)) {
    const game = TABLED_GAMES.find((known) => known === name);
    for (const [row, pays] of Object.entries(rows)) {
      if (!game || !Object.hasOwn(ROWS[game], row)) return { problem: `has no row ${name} ${row}` };
      if (!/^[1-9]\d{0,7}(\.\d\d?)?$/.test(pays)) return { problem: `needs odds of 1 or more for ${name} ${row}` };
      tables[game][row] = pays;
      const { expected } = paytableRow(tables, game, row);
      if (expected.greaterThan(1)) return { problem: `would return ${formatReturn(expected)} on ${name} ${row}` };
    }
  }
  return tables;
}
