import { z } from 'zod';
import { activeLeagues, homeLeaguesFirst, type LeagueCount } from '~/domain/sports/catalogue';
import { addUp, groupBy } from '~/lib/lists';
import { accept } from '~/rules/refusal';
import { SPORTS } from '~/rules/sports';
import { plainText } from '~/fields/common';
import { openCall, type Call, type Caller } from './call';
import { leagueJson } from './sports-json';

const TOP_LEAGUES = 8;
type Tally = 'upcoming' | 'live' | 'outrights';
const FILTER = { sport: z.enum(SPORTS).optional(), category: plainText(80).optional() };

/** Each call arranges the leagues that have something of the given kinds on offer. */
function leagueCall(
  path: `/${string}`,
  kinds: Tally[],
  arrange: (leagues: LeagueCount[], caller: Caller) => unknown,
): Call {
  return openCall(`GET ${path}`, FILTER, async ({ sport, category }, caller) => {
    const leagues = (await activeLeagues(caller.services)).filter(
      (league) =>
        kinds.some((kind) => league[kind] > 0) &&
        (sport ?? league.sport) === league.sport &&
        (category ?? league.region) === league.region,
    );
    return accept({ list: arrange(leagues, caller) });
  });
}

function tallies(leagues: readonly LeagueCount[]): Record<Tally, number> {
  const total = (kind: Tally): number => addUp(leagues.map((league) => league[kind]));
  return { upcoming: total('upcoming'), live: total('live'), outrights: total('outrights') };
}

function asTournaments(leagues: readonly LeagueCount[]): object[] {
  return leagues.map((league) => ({ ...leagueJson(league), ...tallies([league]) }));
}

function asCategories(leagues: readonly LeagueCount[]): object[] {
  return [...groupBy(leagues, ({ sport, region }) => `${sport} ${region}`).values()]
    .map((group) => ({
      sport: group[0].sport,
      name: group[0].region,
      ...tallies(group),
      tournaments: asTournaments(group),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

function asSports(leagues: readonly LeagueCount[], { translator }: Caller): object[] {
  return [...groupBy(leagues, ({ sport }) => sport)].map(([sport, group]) => ({
    sport,
    name: translator.t('sportNames', sport),
    ...tallies(group),
  }));
}

export const catalogueCalls: Call[] = [
  leagueCall('/sbu/un/m/sports', ['upcoming', 'live', 'outrights'], asSports),
  leagueCall('/sbu/un/m/pre/sports', ['upcoming'], asSports),
  leagueCall('/sbu/un/m/live/sports', ['live'], asSports),
  leagueCall('/sbu/un/m/live/sports_w_upcoming', ['live', 'upcoming'], asSports),
  leagueCall('/sbu/un/m/categories', ['upcoming', 'live'], asCategories),
  leagueCall('/sbu/un/o/categories', ['outrights'], asCategories),
  leagueCall('/sbu/un/m/tournaments', ['upcoming', 'live'], asTournaments),
  leagueCall('/sbu/un/m/top', ['upcoming', 'live'], (leagues) => asTournaments(leagues.slice(0, TOP_LEAGUES))),
  leagueCall('/sbu/un/m/tournaments/recommends', ['upcoming', 'live'], (leagues, { country }) =>
    asTournaments(homeLeaguesFirst(leagues, country).slice(0, TOP_LEAGUES)),
  ),
];
