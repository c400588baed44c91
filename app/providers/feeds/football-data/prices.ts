import { Exact } from '~/rules/exact';
import type { ScoreMarketType } from '~/rules/markets/catalogue';
import { isQuarterLine } from '~/rules/markets/definition';
import { bookTotal, readOdds } from '~/rules/odds';
import type { FeedMarket } from '../feed';

/** In order of preference. Never Max or an exchange: nobody offers those as one book. */
const BOOKMAKERS = ['b365', 'avg', 'bbav', 'ps', 'wh', 'gb'];
const BOOKS = ['', 'c'].flatMap((closing) => BOOKMAKERS.map((bookmaker) => ({ bookmaker, closing })));
const WIDEST_HANDICAP = 10;
export const WINNER_COLUMNS = BOOKS.flatMap(({ bookmaker, closing }) =>
  ['h', 'd', 'a'].map((side) => bookmaker + closing + side),
);

type Cell = (column: string) => string;

type Book = (typeof BOOKS)[number];

const READERS: ((cell: Cell, book: Book) => FeedMarket | null)[] = [
  (cell, { bookmaker, closing }) => {
    const prefix = bookmaker + closing;
    return market(cell, '1x2', null, { home: `${prefix}h`, draw: `${prefix}d`, away: `${prefix}a` });
  },
  (cell, book) => market(cell, 'total', 2.5, { over: `${twoWayPrefix(book)}>2.5`, under: `${twoWayPrefix(book)}<2.5` }),
  (cell, book) => {
    const line = handicapLine(cell, book);
    const columns = { home: `${twoWayPrefix(book)}ahh`, away: `${twoWayPrefix(book)}aha` };
    return line === null ? null : market(cell, 'asian-handicap', line, columns);
  },
];

/** Each market comes from the first book that prices all of it, with a margin. */
export function marketsInRow(cell: Cell): FeedMarket[] {
  return READERS.flatMap(
    (read) => BOOKS.reduce<FeedMarket | null>((found, book) => found ?? read(cell, book), null) ?? [],
  );
}

/** Pinnacle is PS in the 1X2 columns, and P in the others. */
function twoWayPrefix({ bookmaker, closing }: Book): string {
  return (bookmaker === 'ps' ? 'p' : bookmaker) + closing;
}

function handicapLine(cell: Cell, { bookmaker, closing }: Book): number | null {
  const text = closing ? cell('ahch') : cell(`${bookmaker}ah`) || cell(bookmaker === 'bbav' ? 'bbahh' : 'ahh');
  const line = Number(plainNumber(text).replace(/^\((.+)\)$|^(.+)-$/, '-$1$2'));
  // Adding zero turns -0 into 0.
  return text !== '' && isQuarterLine(line) && Math.abs(line) <= WIDEST_HANDICAP ? line + 0 : null;
}

function market(
  cell: Cell,
  type: ScoreMarketType,
  line: number | null,
  columns: Record<string, string>,
): FeedMarket | null {
  const outcomes = Object.entries(columns).map(([key, column]) => ({ key, odds: readOdds(plainNumber(cell(column))) }));
  const prices = outcomes.flatMap(({ odds }) => odds ?? []);
  return prices.length === outcomes.length && bookTotal(prices).greaterThan(1) ? { type, line, outcomes } : null;
}

/** No price, line or score reaches the thousands, so a comma is always a decimal one. */
export function plainNumber(text: string): string {
  const plain = text.normalize('NFKC').replace(',', '.').replace(/[−–]/, '-');
  return /^-?\d+(\.\d+)?e[-+]?\d{1,2}$/i.test(plain) ? new Exact(plain).toFixed() : plain;
}
