import { searchable } from '~/lib/text';
import type { FeedLeague } from '../feed';

const OTHER_RANK = 50;
const DIVISIONS = new Map<string, [region: string, name: string, rank?: number]>([
  ['E0', ['England', 'Premier League', 1]],
  ['E1', ['England', 'Championship']],
  ['E2', ['England', 'League One']],
  ['E3', ['England', 'League Two']],
  ['EC', ['England', 'National League']],
  ['SC0', ['Scotland', 'Premiership']],
  ['SC1', ['Scotland', 'Championship']],
  ['SC2', ['Scotland', 'League One']],
  ['SC3', ['Scotland', 'League Two']],
  ['SP1', ['Spain', 'La Liga', 2]],
  ['SP2', ['Spain', 'Segunda División']],
  ['I1', ['Italy', 'Serie A', 3]],
  ['I2', ['Italy', 'Serie B']],
  ['D1', ['Germany', 'Bundesliga', 4]],
  ['D2', ['Germany', '2. Bundesliga']],
  ['F1', ['France', 'Ligue 1', 5]],
  ['F2', ['France', 'Ligue 2']],
  ['N1', ['Netherlands', 'Eredivisie']],
  ['B1', ['Belgium', 'Pro League']],
  ['P1', ['Portugal', 'Primeira Liga']],
  ['T1', ['Turkey', 'Süper Lig']],
  ['G1', ['Greece', 'Super League']],
]);

/** These have more than two rounds, or play-offs that are in the season's file. */
const WITH_FURTHER_MEETINGS = new Set(['SC0', 'SC1', 'SC2', 'SC3', 'B1', 'G1']);

export function leagueOfDivision(division: string): FeedLeague {
  const key = division.toUpperCase();
  const [region, name, rank = OTHER_RANK] = DIVISIONS.get(key) ?? ['Other', division];
  return { key, sport: 'football', region, name, rank };
}

export function isKnownDivision(leagueKey: string): boolean {
  return DIVISIONS.has(leagueKey);
}

/** Whether each team is known to host each other once between one July and the next. */
export function hostsOnceASeason(leagueKey: string): boolean {
  return isKnownDivision(leagueKey) && !WITH_FURTHER_MEETINGS.has(leagueKey);
}

export function namedLeague(country: string, name: string): FeedLeague {
  return {
    key: searchable(`${country} ${name}`),
    sport: 'football',
    region: country || 'Other',
    name,
    rank: OTHER_RANK,
  };
}
