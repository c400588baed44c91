import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { matches } from '../sports/tables';
import { legs, tickets } from './tables';

const MOST_NAMED = 200;

/** Tickets with a leg that stands on one of these matches, which take no bets in play, from after its kick-off. */
export async function ticketsPlacedLate(db: Db, onMatches: SQL | undefined): Promise<number[]> {
  const rows = await db
    .selectDistinct({ id: tickets.id })
    .from(matches)
    .innerJoin(legs, eq(legs.matchId, matches.id))
    .innerJoin(tickets, eq(tickets.id, legs.ticketId))
    .where(and(onMatches, isNull(legs.voidReason), gt(tickets.placedAt, matches.startsAt)))
    .orderBy(tickets.id)
    .limit(MOST_NAMED);
  return rows.map(({ id }) => id);
}
