import { prepared, type Slots } from '~/platform/database/prepared';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { Exact } from '~/rules/exact';
import { groupBy } from '~/lib/lists';
import type { MarketType } from '~/rules/markets/catalogue';
import { expectedReturn } from '~/rules/odds';
import { markets, matches, outcomes, type Market, type Match, type Outcome } from './tables';

export type PricedMarket = Market & { outcomes: Outcome[] };

/** An outcome with everything needed to name it and to tell whether it takes bets. */
export interface Selection {
  outcome: Outcome;
  market: Market;
  match: Match;
}

/** Whether the match's prices can be relied on now. */
export function isTrading({ status, startsAt, pricedInPlay, pricedUntil, isHalted }: Match, now: Date): boolean {
  if (isHalted || (pricedUntil && pricedUntil <= now)) return false;
  return status === 'scheduled' ? now < startsAt : status === 'live' && pricedInPlay;
}

/** The price at which a bet would be struck now, or null if none would. */
export function oddsOnOffer({ outcome, market, match }: Selection, now: Date): string | null {
  return market.status === 'open' && isTrading(match, now) ? outcome.odds : null;
}

/** Rounded up, and short, since a page carries one for every price. */
export function expectedOf(outcome: Outcome): string {
  return expectedReturn(outcome.odds ?? '0', outcome)
    .toDecimalPlaces(3, Exact.ROUND_UP)
    .toString();
}

const findSelections = prepared((db, { outcomeIds }: Slots<'outcomeIds'>) =>
  db
    .select({ outcome: outcomes, market: markets, match: matches })
    .from(outcomes)
    .innerJoin(markets, eq(markets.id, outcomes.marketId))
    .innerJoin(matches, eq(matches.id, markets.matchId))
    .where(sql`${outcomes.id} = any(${outcomeIds})`),
);

export async function readSelections(db: Db, outcomeIds: readonly number[]): Promise<Map<number, Selection>> {
  if (outcomeIds.length === 0) return new Map();
  const rows = await findSelections(db, { outcomeIds });
  return new Map(rows.map((row) => [row.outcome.id, { ...row, outcome: asTraded(row.outcome) }]));
}

/** Each match's markets with their outcomes, optionally of some types only. */
export async function readMarkets(
  db: Db,
  matchIds: readonly number[],
  types?: readonly MarketType[],
): Promise<Map<number, PricedMarket[]>> {
  const byMatch = await readStoredMarkets(db, matchIds, types);
  for (const market of [...byMatch.values()].flat()) market.outcomes = market.outcomes.map(asTraded);
  return byMatch;
}

/** With the feed's own prices, and what traders have laid over them apart. */
export async function readStoredMarkets(
  db: Db,
  matchIds: readonly number[],
  types?: readonly MarketType[],
): Promise<Map<number, PricedMarket[]>> {
  if (matchIds.length === 0) return new Map();
  const wanted: SQL | undefined = and(isAnyOf(markets.matchId, matchIds), types && isAnyOf(markets.type, types));
  const rows = await db
    .select({ market: markets, outcome: outcomes })
    .from(markets)
    .innerJoin(outcomes, eq(outcomes.marketId, markets.id))
    .where(wanted)
    .orderBy(outcomes.id);
  const priced = [...groupBy(rows, ({ market }) => market.id).values()].map((group) => ({
    ...group[0].market,
    outcomes: group.map(({ outcome }) => outcome),
  }));
  return groupBy(priced, ({ matchId }) => matchId);
}

/** Whether play moved against a bet between two readings of its selection. */
export function wasInterrupted(before: Selection | undefined, after: Selection): boolean {
  if (after.match.status !== 'live') return false;
  if (before?.match.status !== 'live') return true;
  return before.market.suspensions !== after.market.suspensions;
}

/** A trader's longer price also lowers the chance, or a bet at it could be cashed out at once for a profit. */
function asTraded(outcome: Outcome): Outcome {
  const { odds, staffOdds, hold, chance } = outcome;
  if (hold === 'staff' || hold === 'cap') return { ...outcome, odds: null };
  if (!staffOdds || !odds) return outcome;
  return {
    ...outcome,
    odds: staffOdds,
    chance: Exact.min(chance, new Exact(chance).times(odds).dividedBy(staffOdds)).toFixed(6),
  };
}
