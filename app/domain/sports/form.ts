import { and, desc, eq, lt, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Listing } from './catalogue';
import { leagues, matches, type Match } from './tables';

const MEETINGS = 10;
const FORM_MATCHES = 5;

export interface FormReport {
  meetings: Listing[];
  home: Listing[];
  away: Listing[];
}

/** Earlier meetings and each side's last results, newest first, from the same feed so that demo scores never mix with real ones. */
export async function formReport(db: Db, { match, league }: Listing): Promise<FormReport> {
  const played = (condition: SQL | undefined, limit: number): Promise<Listing[]> =>
    db
      .select({ match: matches, league: leagues })
      .from(matches)
      .innerJoin(leagues, eq(leagues.id, matches.leagueId))
      .where(
        and(
          condition,
          eq(matches.source, match.source),
          eq(leagues.sport, league.sport),
          lt(matches.startsAt, match.startsAt),
          sql`${matches.result}->>'kind' = 'played'`,
        ),
      )
      .orderBy(desc(matches.startsAt))
      .limit(limit);
  const involving = (team: string): SQL | undefined => or(eq(matches.home, team), eq(matches.away, team));

  return {
    meetings: await played(and(involving(match.home), involving(match.away)), MEETINGS),
    home: await played(involving(match.home), FORM_MATCHES),
    away: await played(involving(match.away), FORM_MATCHES),
  };
}

export function outcomeFor(team: string, { home, result }: Match): 'won' | 'drew' | 'lost' {
  const margin = result?.kind === 'played' ? result.score.home - result.score.away : 0;
  if (margin === 0) return 'drew';
  return margin > 0 === (team === home) ? 'won' : 'lost';
}
