import type { Log } from '~/platform/log';
import type { Settings } from '~/platform/settings';
import type { MatchResult, Sport } from '~/rules/sports';
import { DAY, later, SECOND } from '~/rules/time';
import type { Feed, FeedLeague, FeedPort, MatchUpdate } from '../feed';
import { createClient } from './client';
import { MARKET_KEYS, marketsOfEvent } from './markets';
import {
  oddsReply,
  readable,
  scoreReply,
  sportReply,
  type OddsReply,
  type ScoreReply,
  type SportReply,
} from './replies';

const SPORTS_BY_PREFIX: Record<string, Sport> = { soccer: 'football', basketball: 'basketball', tennis: 'tennis' };
const REGIONS: Record<string, string> = {
  epl: 'England',
  efl: 'England',
  fa: 'England',
  spl: 'Scotland',
  league: 'Ireland',
  usa: 'USA',
  nba: 'USA',
  wnba: 'USA',
};
const WORLDWIDE = /^(uefa|fifa|conmebol|concacaf|atp|wta|euroleague|africa)$/;
/** Knock-out football. The API's scores may include extra time, while bets are on ninety minutes. */
const KNOCK_OUT = /cup|copa|coppa|coupe|pokal|uefa|fifa|conmebol|concacaf|play_?off|_mls$/;
const SCORES_KEPT_DAYS = 3;

/** The Odds API, version 4. It is polled, which is too slow for in-play: matches close at kick-off and show scores only. */
export function createOddsApiFeed(settings: Settings, log: Log): Feed {
  const { ODDS_API_BASE_URL, ODDS_API_KEY = '', ODDS_API_SPORTS, ODDS_API_REGIONS, ODDS_API_POLL_SECONDS } = settings;
  const client = createClient(ODDS_API_BASE_URL, ODDS_API_KEY, log);
  // One missed poll is forgiven. After a second, the markets suspend.
  const pricesLastMs = (2 * ODDS_API_POLL_SECONDS + 60) * SECOND;

  async function pollPrices(port: FeedPort): Promise<void> {
    // This call is free, and its headers say whether there are credits for the rest.
    const inSeason = readable(sportReply).parse((await client.get('/sports')) ?? []);
    const unlisted = ODDS_API_SPORTS.filter((sport) => !inSeason.some(({ key }) => key === sport));
    if (inSeason.length > 0 && unlisted.length > 0)
      log.warn({ sports: unlisted }, 'ODDS_API_SPORTS names sports that are misspelt or out of season');
    for (const listed of inSeason.filter(({ key }) => ODDS_API_SPORTS.includes(key))) {
      const league = leagueOf(listed);
      if (!league) log.warn({ sport: listed.key }, 'ODDS_API_SPORTS names a sport that is not offered');
      if (!league || !client.hasCredits()) continue;

      const types = listed.has_outrights ? { outrights: 'outright' as const } : MARKET_KEYS[league.sport];
      const query = { regions: ODDS_API_REGIONS, markets: Object.keys(types).join(','), oddsFormat: 'decimal' };
      const events = readable(oddsReply).parse((await client.get(`/sports/${league.key}/odds`, query)) ?? []);
      const now = port.now();
      await port.publish(
        events
          .filter((event) => listed.has_outrights || hasTeams(event))
          .map((event) => ({
            key: event.id,
            fixture: {
              league,
              home: event.home_team ?? league.name,
              away: event.away_team ?? '',
              startsAt: event.commence_time,
            },
            prices: { markets: marketsOfEvent(event, types, now), unlisted: 'withdraw' },
            pricedUntil: later(now, pricesLastMs),
          })),
      );
    }
  }

  /** Scores cost credits, so a league is asked about only while one of its matches could have one. */
  async function pollScores(port: FeedPort): Promise<void> {
    const now = port.now();
    const awaited = (await port.unfinished()).filter(
      ({ startsAt }) => startsAt <= now && startsAt > later(now, -SCORES_KEPT_DAYS * DAY),
    );
    for (const leagueKey of new Set(awaited.map((match) => match.leagueKey))) {
      if (!client.hasCredits()) return;
      const events = readable(scoreReply).parse(
        (await client.get(`/sports/${leagueKey}/scores`, { daysFrom: String(SCORES_KEPT_DAYS) })) ?? [],
      );
      await port.publish(events.flatMap((event) => scoreUpdate(leagueKey, event) ?? []));
    }
  }

  return {
    source: 'odds-api',
    cycles: [
      { name: 'prices', everySeconds: ODDS_API_POLL_SECONDS, run: pollPrices },
      { name: 'scores', everySeconds: ODDS_API_POLL_SECONDS, run: pollScores },
    ],
  };
}

function hasTeams({ home_team, away_team }: OddsReply): boolean {
  return home_team !== null && away_team !== null;
}

function leagueOf({ key, title }: SportReply): FeedLeague | null {
  const [prefix = '', area = ''] = key.split('_');
  const sport = SPORTS_BY_PREFIX[prefix];
  const region =
    REGIONS[area] ?? (WORLDWIDE.test(area) ? 'International' : area.charAt(0).toUpperCase() + area.slice(1));
  return sport ? { key, sport, region, name: title.replace(/ - .*/, ''), rank: 5 } : null;
}

function scoreUpdate(
  leagueKey: string,
  { id, home_team, away_team, completed, scores }: ScoreReply,
): MatchUpdate | null {
  const [home, away] = [home_team, away_team].map((team) => scores?.find(({ name }) => name === team)?.score);
  if (home === undefined || away === undefined) return null;

  const score = { home, away, periods: [] };
  const progress = { phase: 'in-play' as const, clock: 0, score, incidents: [] };
  if (!completed) return { key: id, progress };
  const result: MatchResult = { kind: 'played', score };
  // A tennis score does not say whether a player retired.
  const isDoubtful = leagueKey.startsWith('soccer')
    ? KNOCK_OUT.test(leagueKey)
    : leagueKey.startsWith('tennis') || home === away;
  return isDoubtful ? { key: id, progress, proposedResult: result } : { key: id, result };
}
