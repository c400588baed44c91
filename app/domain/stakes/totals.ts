import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import { isAnyOf, rowsOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { CONTESTS, type CampaignKind } from '~/rules/campaigns';
import { shortestLine } from '~/rules/coupons';
import { Exact } from '~/rules/exact';
import { minus, plus, sum, ZERO, type Minor } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import { legs, tickets } from '../betting/tables';
import { cashedOut, findTickets, type FullTicket } from '../betting/tickets';
import type { GameTicket } from '../games/tables';
import { findGameTickets, ledgerReference } from '../games/tickets';
import { entries, transfers } from '../wallet/tables';
import type { Campaign } from '../promotions/tables';
import { settledStakes } from './tables';

interface Window {
  startsAt: Date;
  endsAt: Date;
  kind?: CampaignKind;
}

type SettledStake = typeof settledStakes.$inferInsert;

interface Recorded {
  /** The earliest settlement among them. Wagering from then on may have changed. */
  since: Date | undefined;
  /** Whether one has been settled more than once, which can undo what it earned. */
  isCorrected: boolean;
  coupons: { id: number; isVoid: boolean }[];
}

/**
 * Reads the tickets as they stand now, so facts can come twice and in any order. A corrected ticket keeps the time of
 * its first settlement, and one that is open again is as if it had never been settled.
 */
export async function recordStakes(tx: Tx, playerId: number, references: readonly string[]): Promise<Recorded> {
  const idsOf = (pattern: RegExp): number[] =>
    references.filter((each) => pattern.test(each)).map((each) => Number(each.replace('G', '')));
  const sports = await findTickets(tx, playerId, idsOf(/^\d/));
  const games = await findGameTickets(tx, playerId, idsOf(/^G/));
  const times: Date[] = [];
  for (const ticket of games) await storeStake(tx, stakeOfGame(ticket));
  for (const ticket of sports)
    times.push(
      ...(await (ticket.status === 'open' ? forgetStake(tx, ticket) : storeStake(tx, await stakeOfSports(tx, ticket)))),
    );
  return {
    since: times.sort((a, b) => +a - +b)[0],
    isCorrected: sports.some(({ revision }) => revision > 1),
    coupons: [...sports, ...games].flatMap(({ status, couponId: id }) =>
      id ? [{ id, isVoid: status === 'void' }] : [],
    ),
  };
}

async function storeStake(tx: Tx, row: SettledStake): Promise<Date[]> {
  const { counts, revenue, selections, odds } = row;
  const stored = await tx
    .insert(settledStakes)
    .values(row)
    .onConflictDoUpdate({ target: settledStakes.reference, set: { counts, revenue, selections, odds } })
    .returning();
  return stored.map(({ settledAt }) => settledAt);
}

async function forgetStake(tx: Tx, { id }: FullTicket): Promise<Date[]> {
  const forgotten = await tx
    .delete(settledStakes)
    .where(eq(settledStakes.reference, String(id)))
    .returning();
  return forgotten.map(({ settledAt }) => settledAt);
}

/** Tickets of a contest's time whose last settlement has yet to be recorded. */
export function miscountedTickets(
  db: Db,
  { country, startsAt }: Campaign,
): Promise<{ playerId: number; reference: string }[]> {
  return rowsOf(
    db,
    sql`select ticket.player_id as "playerId", reference from (
        select player_id, id::text as reference, settled_at, status in ('won', 'lost') and cashouts = '[]' as counts from tickets
        union all select player_id, 'G' || id, settled_at, status in ('won', 'lost') from game_tickets
      ) as ticket join players on players.id = ticket.player_id left join settled_stakes recorded using (reference)
      where country = ${country} and not is_test and ticket.counts <> coalesce(recorded.counts, false)
        and coalesce(ticket.settled_at, recorded.settled_at) >= ${startsAt.toISOString()}::timestamptz`,
  );
}

/** Stakes on tickets that won or lost in the window. */
export async function stakedBy(db: Db, playerId: number, window: Window, also?: SQL): Promise<Minor> {
  const [row] = await db
    .select({ total: totalStake })
    .from(settledStakes)
    .where(and(eq(settledStakes.playerId, playerId), countsIn(window), also));
  return row?.total ?? ZERO;
}

export const totalStake = sql<Minor>`coalesce(sum(${settledStakes.stake}), 0)::bigint`;

/** A ticket must have been placed in the window too, except in a contest, so that none falls between two. */
export function countsIn({ startsAt, endsAt, kind }: Window): SQL | undefined {
  return and(
    eq(settledStakes.counts, true),
    gte(kind && CONTESTS.includes(kind) ? settledStakes.settledAt : settledStakes.placedAt, startsAt),
    lt(settledStakes.settledAt, endsAt),
  );
}

/** Only a first ticket wagers a bonus, so that bets on both sides of a match do not add up. */
async function isFirstOnMatch(db: Db, ticket: FullTicket): Promise<boolean> {
  const matchIds = ticket.legs.map(({ matchId }) => matchId);
  const earlier = await db
    .select({ id: tickets.id })
    .from(tickets)
    .innerJoin(legs, eq(legs.ticketId, tickets.id))
    .where(and(eq(tickets.playerId, ticket.playerId), lt(tickets.id, ticket.id), isAnyOf(legs.matchId, matchIds)))
    .limit(1);
  return earlier.length === 0;
}

/** What the house kept of the ticket's returns, over all of its settlements, for bonuses that had ended. */
async function forfeitedOn(db: Db, { id, playerId, bonusStakes, placedAt }: FullTicket): Promise<Minor> {
  if (bonusStakes.length === 0) return ZERO;
  const found = await db
    .select({ amount: entries.amount })
    .from(transfers)
    .innerJoin(entries, and(eq(entries.transferId, transfers.id), eq(entries.account, 'forfeits')))
    .where(
      and(eq(transfers.playerId, playerId), gte(transfers.createdAt, placedAt), eq(transfers.reference, String(id))),
    );
  return sum(found.map(({ amount }) => amount));
}

async function stakeOfSports(db: Db, ticket: FullTicket): Promise<SettledStake> {
  const { id, playerId, status, excise, decision, cashouts, bonusStakes, placedAt, settledAt } = ticket;
  const stake = costOf(ticket);
  const settled = decision ? plus(decision.net, decision.tax) : ZERO;
  const returned = plus(settled, cashedOut(ticket, 'net'), cashedOut(ticket, 'tax'));
  const paidOut = minus(returned, await forfeitedOn(db, ticket));
  const keptExcise = status === 'void' ? cashedOut(ticket, 'excise') : excise;
  return {
    reference: String(id),
    playerId,
    isSports: true,
    stake,
    cashStake: minus(stake, sum(bonusStakes.map(({ amount }) => amount))),
    revenue: minus(status === 'void' ? stake : ticket.stake, keptExcise, paidOut),
    selections: ticket.legs.filter(({ grade }) => grade !== 'void').length,
    odds: new Exact(
      shortestLine(
        ticket.legs.map((leg) => (leg.grade === 'void' ? { ...leg, odds: '1' } : leg)),
        ticket.sizes,
      ),
    ).toFixed(3),
    counts: (status === 'won' || status === 'lost') && cashouts.length === 0,
    isFirstOnMatch: await isFirstOnMatch(db, ticket),
    placedAt,
    settledAt: settledAt ?? placedAt,
  };
}

function stakeOfGame(ticket: GameTicket): SettledStake {
  const { playerId, status, excise, payout, placedAt, settledAt } = ticket;
  const stake = costOf(ticket);
  const counts = status === 'won' || status === 'lost';
  const revenue = counts && payout ? minus(ticket.stake, excise, payout.gross, payout.reward) : ZERO;
  return {
    reference: ledgerReference(ticket),
    playerId,
    isSports: false,
    stake,
    cashStake: stake,
    revenue,
    selections: 0,
    odds: '0',
    counts,
    placedAt,
    settledAt: settledAt ?? placedAt,
  };
}
