import { and, count, desc, eq, ne } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { matches } from '../sports/tables';
import { legs } from './tables';

const RECENT_LEGS = 500;
const MATCHES = 3;

/** The teams of the unfinished matches that the latest tickets most often include. */
export async function mostBackedTeams(db: Db): Promise<string[]> {
  const recent = db
    .select({ matchId: legs.matchId })
    .from(legs)
    .orderBy(desc(legs.ticketId))
    .limit(RECENT_LEGS)
    .as('recent');
  const rows = await db
    .select({ home: matches.home, away: matches.away })
    .from(recent)
    .innerJoin(matches, eq(matches.id, recent.matchId))
    .where(and(ne(matches.status, 'finished'), ne(matches.away, '')))
    .groupBy(matches.id)
    .orderBy(desc(count()), matches.id)
    .limit(MATCHES);
  return rows.flatMap(({ home, away }) => [home, away]);
}
