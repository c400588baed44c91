import type { Listing } from '~/domain/sports/catalogue';
import { isTrading, oddsOnOffer, type PricedMarket, type Selection } from '~/domain/sports/offer';
import type { League, Match } from '~/domain/sports/tables';
import { DEMO_SOURCE } from '~/providers/feeds/demo/feed';
import { marketName, outcomeLabel } from '~/views/labels';
import type { Caller } from './call';

export function leagueJson({ id, sport, region, name, source }: League): object {
  return { id: String(id), sport, category: region, name, demo: source === DEMO_SOURCE };
}

export function matchJson(
  { match, league }: Listing,
  markets: readonly PricedMarket[] | undefined,
  caller: Caller,
): object {
  const { id, home, away, startsAt, status, progress, result } = match;
  return {
    id: String(id),
    home,
    away,
    startTime: startsAt.toISOString(),
    status,
    open: isTrading(match, caller.services.clock.now()),
    tournament: leagueJson(league),
    live: status === 'live' ? progress : null,
    result,
    markets: (markets ?? [])
      .filter((market) => market.status !== 'withdrawn')
      .map((market) => marketJson(market, match, caller)),
  };
}

/** A selection on a slip or a ticket. `odds` is its price now. */
export function selectionJson(selection: Selection, { services, translator }: Caller): object {
  const { outcome, market, match } = selection;
  return {
    outcomeId: String(outcome.id),
    matchId: String(match.id),
    home: match.home,
    away: match.away,
    startTime: match.startsAt.toISOString(),
    market: market.type,
    marketName: marketName(translator, market, match),
    line: market.line?.toString() ?? null,
    key: outcome.key,
    name: outcomeLabel(translator, selection),
    odds: oddsOnOffer(selection, services.clock.now()),
  };
}

function marketJson(market: PricedMarket, match: Match, { services, translator }: Caller): object {
  const isOpen = market.status === 'open' && isTrading(match, services.clock.now());
  return {
    id: String(market.id),
    type: market.type,
    name: marketName(translator, market, match),
    line: market.line?.toString() ?? null,
    status: isOpen ? 'open' : match.status === 'finished' ? 'closed' : 'suspended',
    outcomes: market.outcomes
      .filter(({ odds }) => odds !== null)
      .map((outcome) => ({
        id: String(outcome.id),
        key: outcome.key,
        name: outcomeLabel(translator, { outcome, market, match }),
        odds: outcome.odds,
      })),
  };
}
