import { z } from 'zod';
import {
  countMatches,
  findLeagues,
  findMatch,
  listMatches,
  type Listing,
  type MatchFilter,
} from '~/domain/sports/catalogue';
import { favouritesOf, like, unlike, type Favourite } from '~/domain/sports/favourites';
import { formReport, outcomeFor } from '~/domain/sports/form';
import { readMarkets } from '~/domain/sports/offer';
import type { Paging } from '~/lib/lists';
import { MAIN_MARKET, MARKET_TYPES, type MarketType } from '~/rules/markets/catalogue';
import { accept, refuse, type Result } from '~/rules/refusal';
import { SPORTS } from '~/rules/sports';
import { DAY, HOUR, later } from '~/rules/time';
import { idField, plainText } from '~/fields/common';
import { openCall, PAGING, pagingOf, playerCall, type Call, type Caller } from './call';
import { leagueJson, matchJson } from './sports-json';

const time = z
  .string()
  .datetime({ offset: true })
  .pipe(z.coerce.date().min(new Date(0)).max(new Date('3000-01-01')));
const LIST = {
  ...PAGING,
  sport: z.enum(SPORTS).optional(),
  category: plainText(80).optional(),
  tournamentId: idField.optional(),
  from: time.optional(),
  to: time.optional(),
  market: z.enum(MARKET_TYPES as [MarketType]).optional(),
};
const FAVOURITE = { id: idField, type: z.enum(['match', 'tournament']).default('match') };

type ListInput = z.output<z.ZodObject<typeof LIST>>;

/** A page of matches, each with one type of market: the one asked for, or its sport's main one. */
async function matchList(
  caller: Caller,
  filter: MatchFilter,
  paging: Paging,
  market?: MarketType,
): Promise<{ total: number; list: object[] }> {
  const { services } = caller;
  const { items } = await listMatches(services, filter, paging);
  const markets = await readMarkets(
    services.db,
    items.map(({ match }) => match.id),
    market ? [market] : [...Object.values(MAIN_MARKET), 'outright'],
  );
  return {
    total: await countMatches(services, filter),
    list: items.map((listing) => matchJson(listing, markets.get(listing.match.id), caller)),
  };
}

async function filteredList(input: ListInput, caller: Caller, preset: MatchFilter): Promise<Result<object>> {
  const { sport, category, tournamentId, from, to, market } = input;
  const filter = { sport, region: category, leagueId: tournamentId, from, ...preset, before: to ?? preset.before };
  return accept(await matchList(caller, filter, pagingOf(input), market));
}

function listCall(path: `/${string}`, preset: (now: Date) => MatchFilter): Call {
  return openCall(`GET ${path}`, LIST, (input, caller) =>
    filteredList(input, caller, preset(caller.services.clock.now())),
  );
}

function searchCall(path: `/${string}`, phase: MatchFilter['phase']): Call {
  return openCall(`GET ${path}`, { ...LIST, keyword: plainText(80) }, (input, caller) =>
    filteredList(input, caller, { phase, search: input.keyword }),
  );
}

function favouriteOf({ id, type }: z.output<z.ZodObject<typeof FAVOURITE>>): Favourite {
  return { kind: type === 'match' ? 'match' : 'league', targetId: id };
}

export const matchCalls: Call[] = [
  listCall('/sbu/un/m/pre/matches', () => ({ phase: 'upcoming' })),
  listCall('/sbu/un/m/live/matches', () => ({ phase: 'live' })),
  listCall('/sbu/un/m/popular/live', () => ({ phase: 'live', highlighted: true })),
  listCall('/sbu/un/m/popular/highlights', () => ({ phase: 'upcoming', highlighted: true })),
  listCall('/sbu/un/m/popular/upcoming', (now) => ({ phase: 'upcoming', before: later(now, 2 * HOUR) })),
  listCall('/sbu/un/m/featured/v2', (now) => ({ phase: 'upcoming', highlighted: true, before: later(now, DAY) })),
  listCall('/sbu/un/o/outright', () => ({ phase: 'upcoming', outrights: true })),
  openCall(
    'GET /sbu/un/m/matches',
    { ...LIST, status: z.enum(['open', 'upcoming', 'live', 'finished']).default('open') },
    (input, caller) => filteredList(input, caller, { phase: input.status }),
  ),
  searchCall('/sbu/un/m/search', 'open'),
  searchCall('/sbu/un/m/live/search', 'live'),

  openCall('GET /sbu/un/m/match', { id: idField }, async ({ id }, caller) => {
    const listing = await findMatch(caller.services.db, id);
    return listing
      ? accept(matchJson(listing, (await readMarkets(caller.services.db, [id])).get(id), caller))
      : refuse('not-found');
  }),

  openCall('POST /group/reportForm', { id: idField }, async ({ id }, caller) => {
    const listing = await findMatch(caller.services.db, id);
    if (!listing) return refuse('not-found');
    const { meetings, home, away } = await formReport(caller.services.db, listing);
    const seenBy = (team: string, played: Listing[]): object[] =>
      played.map((past) => ({ ...matchJson(past, [], caller), outcome: outcomeFor(team, past.match) }));
    const teams = listing.match;
    return accept({
      meetings: seenBy(teams.home, meetings),
      homeForm: seenBy(teams.home, home),
      awayForm: seenBy(teams.away, away),
    });
  }),

  playerCall('GET /sbu/api/m/likes', PAGING, async (input, caller) => {
    const among = await favouritesOf(caller.services.db, caller.player.id);
    const tournaments = (await findLeagues(caller.services.db, among.leagueIds)).map(leagueJson);
    return accept({
      ...(await matchList(caller, { phase: 'open', among: { ...among, leagueIds: [] } }, pagingOf(input))),
      tournaments,
    });
  }),
  playerCall('POST /sbu/api/m/like', FAVOURITE, (input, { services, player }) =>
    like(services.db, player.id, favouriteOf(input)),
  ),
  playerCall('POST /sbu/api/m/unlike', FAVOURITE, (input, { services, player }) =>
    unlike(services.db, player.id, favouriteOf(input)),
  ),
];
