import { eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { ukDate } from '~/providers/feeds/football-data/dates';
import { hostsOnceASeason, isKnownDivision } from '~/providers/feeds/football-data/leagues';
import type { FileMatch } from '~/providers/feeds/football-data/rows';
import { foldedName, isSameName, isSimilarName, sidesOf, type Teams } from '~/providers/feeds/teams';
import { groupBy } from '~/lib/lists';
import { DAY } from '~/rules/time';
import { FILE_SOURCE } from '../sports/sources';
import { leagues, matches, type Match } from '../sports/tables';

const MOVED_WITHIN_DAYS = 14;
const BROUGHT_FORWARD_WITHIN_DAYS = 90;

export type StoredMatch = Pick<Match, 'key' | 'home' | 'away' | 'startsAt' | 'formerStarts' | 'listedAt' | 'result'> & {
  leagueKey: string;
  leagueName: string;
};

export function readStoredMatches(db: Db): Promise<StoredMatch[]> {
  const { key, home, away, startsAt, formerStarts, listedAt, result } = matches;
  return db
    .select({
      key,
      home,
      away,
      startsAt,
      formerStarts,
      listedAt,
      result,
      leagueKey: leagues.key,
      leagueName: leagues.name,
    })
    .from(matches)
    .innerJoin(leagues, eq(leagues.id, matches.leagueId))
    .where(eq(matches.source, FILE_SOURCE));
}

/** The files have no match ids, so each row's stored match is found by its teams. Two rows may name the same one. */
export function identifyRows(rows: readonly FileMatch[], stored: readonly StoredMatch[]): Map<FileMatch, StoredMatch> {
  const byTeams = groupBy(stored, pairingOf);
  const found = new Map<FileMatch, StoredMatch>();
  for (const [pairing, own] of groupBy(rows, ({ fixture }) => pairingOf(fixture))) {
    const candidates = byTeams.get(pairing) ?? [];
    for (const row of own) {
      const match = candidates.find(({ key }) => key === row.key) ?? candidates.find((each) => wasListedAs(each, row));
      if (match) found.set(row, match);
    }

    const unclaimed = new Set(candidates.filter((match) => !own.some((row) => found.get(row) === match)));
    const pairs = own.flatMap((row) =>
      [...unclaimed]
        .filter((match) => hasMovedTo(match, row) || hasChangedLeague(match, row))
        .map((match) => ({ row, match })),
    );
    for (const { row, match } of pairs.sort((a, b) => daysApart(a.match, a.row) - daysApart(b.match, b.row)))
      if (!found.has(row) && unclaimed.delete(match)) found.set(row, match);
  }
  return found;
}

/**
 * Gives the function that finds an open match which a row may be, under another spelling, order of sides, league or
 * date. `own` is the stored match that the row names.
 */
export function lookalikeFinder(
  open: readonly StoredMatch[],
  now: Date,
): (row: FileMatch, own?: StoredMatch) => StoredMatch | undefined {
  // A lookalike has one team's name right, or is on the same day.
  const [byHome, byAway] = [
    groupBy(open, ({ home }) => foldedName(home)),
    groupBy(open, ({ away }) => foldedName(away)),
  ];
  const byDay = groupBy(open, ({ startsAt }) => ukDate(startsAt));
  return (row, own) => {
    const names = [row.fixture.home, row.fixture.away].map(foldedName);
    const named = names.flatMap((name) => [...(byHome.get(name) ?? []), ...(byAway.get(name) ?? [])]);
    const isPlayed = row.result !== undefined && row.fixture.startsAt <= now;
    return [...named, ...(isPlayed ? (byDay.get(row.date) ?? []) : [])].find(
      (match) => resembles(match, row, isPlayed) || (isPlayed && mayHaveComeForward(match, row, own)),
    );
  };
}

function resembles(match: StoredMatch, row: FileMatch, isPlayed: boolean): boolean {
  const { fixture } = row;
  const [days, sides] = [daysApart(match, row), sidesOf(match, fixture, isSimilarName)];
  const isSameLeague = match.leagueKey === fixture.league.key;
  if (!isPlayed) return sides !== null && days <= 1 && (isSameLeague || !isBetweenDivisions(match, row));
  if (sides === 'swapped') return days <= 1;
  if (sides) return days <= MOVED_WITHIN_DAYS || (isSameLeague && match.startsAt < fixture.startsAt);
  // A team plays once a day.
  const plays = (team: string): boolean => isSameName(team, fixture.home) || isSameName(team, fixture.away);
  return isSameLeague && days === 0 && (plays(match.home) || plays(match.away));
}

/** Whether a played row may be an open match that is listed for long afterwards, rather than an earlier meeting. */
function mayHaveComeForward(match: StoredMatch, row: FileMatch, own?: StoredMatch): boolean {
  const { league, startsAt } = row.fixture;
  if (match.leagueKey !== league.key || sidesOf(match, row.fixture) !== 'same') return false;
  const listedAt = +(match.listedAt ?? 0);
  const ownListedAt = own ? +(own.listedAt ?? 0) : Infinity;
  // One file that lists both says that they are two.
  if (hostsOnceASeason(league.key)) return isSeasonsOnlyMeeting(match, row) && ownListedAt !== listedAt;
  // Where teams meet more often, only a date that we learnt of after listing this one can have replaced it.
  return listedAt < Math.min(ownListedAt, +startsAt) && daysApart(match, row) <= BROUGHT_FORWARD_WITHIN_DAYS;
}

/** Of a match and a row with the same home and away teams: whether their league has room for only one of them. */
export function isSeasonsOnlyMeeting({ leagueKey, startsAt }: StoredMatch, { fixture }: FileMatch): boolean {
  const seasonOf = (date: Date): number => date.getUTCFullYear() - Number(date.getUTCMonth() < 6);
  return (
    leagueKey === fixture.league.key && hostsOnceASeason(leagueKey) && seasonOf(startsAt) === seasonOf(fixture.startsAt)
  );
}

function wasListedAs({ leagueKey, startsAt, formerStarts }: StoredMatch, { fixture, date }: FileMatch): boolean {
  return (
    leagueKey === fixture.league.key && [startsAt, ...formerStarts].some((start) => ukDate(new Date(start)) === date)
  );
}

/** A match that was voided is replayed as a new one. */
export function hasMovedTo(match: StoredMatch, row: FileMatch): boolean {
  const isVoid = match.result?.kind === 'unfinished';
  return match.leagueKey === row.fixture.league.key && !isVoid && daysApart(match, row) <= MOVED_WITHIN_DAYS;
}

/** The same teams at the same hour, under a league's other name. */
function hasChangedLeague(match: StoredMatch, row: FileMatch): boolean {
  const isSameTime = row.hasTime ? +match.startsAt === +row.fixture.startsAt : daysApart(match, row) === 0;
  return isSameTime && !isBetweenDivisions(match, row);
}

function isBetweenDivisions({ leagueKey }: StoredMatch, { fixture }: FileMatch): boolean {
  return isKnownDivision(leagueKey) && isKnownDivision(fixture.league.key);
}

export function daysApart({ startsAt }: StoredMatch, { date }: FileMatch): number {
  return Math.abs(Date.parse(ukDate(startsAt)) - Date.parse(date)) / DAY;
}

export function pairingOf({ home, away }: Teams): string {
  return `${foldedName(home)}|${foldedName(away)}`;
}
