import { Exact } from '~/rules/exact';
import type { MarketType } from '~/rules/markets/catalogue';
import { isQuarterLine } from '~/rules/markets/definition';
import { bookTotal, readOdds } from '~/rules/odds';
import type { Sport } from '~/rules/sports';
import { MINUTE } from '~/rules/time';
import type { FeedMarket } from '../feed';
import type { MarketReply, OddsReply } from './replies';

/** A market that its bookmaker has suspended lingers in replies with a frozen time. */
const STALE_AFTER_MS = 5 * MINUTE;

/**
 * The keys that are read, which leaves out the exchanges' lay prices. Tennis spreads and totals are in games,
 * which the scores do not give, so they could not be settled.
 */
export const MARKET_KEYS: Record<Sport, Record<string, MarketType>> = {
  football: { h2h: '1x2', spreads: 'asian-handicap', totals: 'total' },
  basketball: { h2h: 'basketball-winner', spreads: 'basketball-handicap', totals: 'basketball-total' },
  tennis: { h2h: 'tennis-winner' },
};

/** For each market, the fresh and complete book with the median margin: one bookmaker's error is not copied. */
export function marketsOfEvent(event: OddsReply, types: Record<string, MarketType>, now: Date): FeedMarket[] {
  const quoted = event.bookmakers.flatMap(({ markets, last_update }) =>
    markets.map((market) => ({ ...market, last_update: market.last_update ?? last_update })),
  );
  // Decimal prices are never negative, so one that is shows the whole event to be in American odds.
  const isAmerican = quoted.some(({ outcomes }) => outcomes.some(({ price }) => price <= -100));

  return Object.entries(types).flatMap(([key, type]) => {
    const books = quoted
      .filter((market) => market.key === key)
      .flatMap((market) => {
        const read = readMarket(event, type, market, isAmerican);
        const total = read && bookTotal(read.outcomes.flatMap(({ odds }) => odds ?? []));
        const isFresh =
          market.last_update !== undefined && now.getTime() - market.last_update.getTime() <= STALE_AFTER_MS;
        return read && total?.greaterThan(1) ? [{ read, total, isFresh }] : [];
      })
      .sort((a, b) => a.total.comparedTo(b.total));
    const fresh = books.filter(({ isFresh }) => isFresh);
    const pool = fresh.length > 0 ? fresh : books;
    const median = pool[Math.floor(pool.length / 2)];
    return median ? [{ ...median.read, suspended: !median.isFresh }] : [];
  });
}

/** Outcomes are found by name, because their order varies. */
function readMarket(
  { home_team, away_team }: OddsReply,
  type: MarketType,
  { key, outcomes }: MarketReply,
  isAmerican: boolean,
): FeedMarket | null {
  const names: Record<string, string | null> =
    type === 'outright'
      ? Object.fromEntries(outcomes.map(({ name }) => [name, name]))
      : key === 'totals'
        ? { over: 'Over', under: 'Under' }
        : { home: home_team, ...(type === '1x2' && { draw: 'Draw' }), away: away_team };
  const found = Object.entries(names).flatMap(([outcomeKey, name]) => {
    const outcome = outcomes.find((candidate) => candidate.name === name);
    const odds = outcome && readOdds(isAmerican ? fromAmerican(outcome.price) : String(outcome.price));
    return odds ? [{ key: outcomeKey, odds, point: outcome.point }] : [];
  });
  if (found.length !== Object.keys(names).length || found.length !== outcomes.length) return null;

  const prices = found.map(({ key: outcomeKey, odds }) => ({ key: outcomeKey, odds }));
  if (key !== 'spreads' && key !== 'totals') return { type, line: null, outcomes: prices };
  const [line, other] = found.map(({ point }) => point);
  const isPair = line !== undefined && other === (key === 'spreads' ? -line : line);
  return isPair && isQuarterLine(line) ? { type, line: line + 0, outcomes: prices } : null;
}

function fromAmerican(price: number): string {
  return (price > 0 ? new Exact(price).dividedBy(100) : new Exact(-100).dividedBy(price))
    .plus(1)
    .toFixed(2, Exact.ROUND_DOWN);
}
