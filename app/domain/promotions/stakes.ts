import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { BONUS_TERMS } from '~/rules/campaigns';
import { shortestLine } from '~/rules/coupons';
import { Exact } from '~/rules/exact';
import { sum, type Minor } from '~/rules/money';
import { legs, tickets } from '../betting/tables';
import { cashedOut, findTickets, type FullTicket } from '../betting/tickets';
import { recordFacts } from '../facts';
import type { GameTicket } from '../games/tables';
import { findGameTickets, ledgerReference } from '../games/tickets';
import type { Services } from '../services';
import { outcomes } from '../sports/tables';
import { listRewards, postReward } from './rewards';
import { rewards, settledStakes, type Reward } from './tables';

type SettledStake = typeof settledStakes.$inferInsert;

/** Reads the tickets as they stand now, so facts can come twice and in any order. Gives the coupons of those that are void. */
export async function recordStakes(tx: Tx, playerId: number, references: readonly string[]): Promise<number[]> {
  const idsOf = (pattern: RegExp): number[] =>
    references.filter((each) => pattern.test(each)).map((each) => Number(each.replace('G', '')));
  const sports = await findTickets(tx, playerId, idsOf(/^\d/));
  const games = await findGameTickets(tx, playerId, idsOf(/^G/));
  const rows = games.map(stakeOfGame);
  for (const ticket of sports) rows.push({ ...stakeOfSports(ticket), bonusId: await bonusWageredBy(tx, ticket) });

  for (const row of rows) {
    const { counts, revenue } = row;
    // A ticket that a correction has reopened keeps its row, and its week, but counts for nothing.
    await tx
      .insert(settledStakes)
      .values(row)
      .onConflictDoUpdate({ target: settledStakes.reference, set: { counts, revenue } });
  }
  return [...sports, ...games].flatMap(({ status, couponId }) => (status === 'void' && couponId ? [couponId] : []));
}

/** Stakes on tickets that won or lost, and were both placed and settled in the window. */
export async function stakedBy(
  db: Db,
  playerId: number,
  window: { startsAt: Date; endsAt: Date },
  also?: SQL,
): Promise<Minor> {
  const [row] = await db
    .select({ total: totalStake })
    .from(settledStakes)
    .where(and(eq(settledStakes.playerId, playerId), countsIn(window), also));
  return row?.total ?? 0;
}

export const totalStake = sql<number>`coalesce(sum(${settledStakes.stake}), 0)::bigint`;

export function countsIn({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }): SQL | undefined {
  return and(
    eq(settledStakes.counts, true),
    gte(settledStakes.placedAt, startsAt),
    lt(settledStakes.settledAt, endsAt),
  );
}

export function wageredOn(db: Db, { id, playerId, createdAt, expiresAt }: Reward): Promise<Minor> {
  return stakedBy(db, playerId, { startsAt: createdAt, endsAt: expiresAt }, eq(settledStakes.bonusId, id));
}

export async function convertWageredBonuses(services: Services, tx: Tx, playerId: number): Promise<void> {
  for (const bonus of (await listRewards(tx, playerId, { kind: 'bonus', status: 'active' })).items) {
    if ((await wageredOn(tx, bonus)) < bonus.required) continue;
    await tx.update(rewards).set({ status: 'used', balance: 0 }).where(eq(rewards.id, bonus.id));
    await postReward(services, tx, bonus, 'ended', 'bonus-converted', { bonus: -bonus.balance, cash: bonus.balance });
    if (bonus.balance > 0)
      await recordFacts(services, tx, [
        { playerId, key: `converted:${bonus.id}`, content: { kind: 'bonus-converted', amount: bonus.balance } },
      ]);
  }
}

/** The oldest bonus that the ticket can go towards. Only the first ticket on a market does, so both sides of one cannot. */
async function bonusWageredBy(tx: Tx, ticket: FullTicket): Promise<number | null> {
  const { id, playerId, placedAt, sizes } = ticket;
  const active = (await listRewards(tx, playerId, { kind: 'bonus', status: 'active' })).items;
  const bonus = active.filter(({ createdAt }) => createdAt <= placedAt).at(-1);
  if (!bonus || new Exact(shortestLine(ticket.legs, sizes)).lessThan(BONUS_TERMS.minOdds)) return null;
  const [earlier] = await tx
    .select({ id: tickets.id })
    .from(tickets)
    .innerJoin(legs, eq(legs.ticketId, tickets.id))
    .innerJoin(outcomes, eq(outcomes.id, legs.outcomeId))
    .where(
      and(
        eq(tickets.playerId, playerId),
        lt(tickets.id, id),
        isAnyOf(
          outcomes.marketId,
          ticket.legs.map(({ market }) => market.id),
        ),
      ),
    )
    .limit(1);
  return earlier ? null : bonus.id;
}

function stakeOfSports(ticket: FullTicket): SettledStake {
  const { id, playerId, status, excise, terms, payout, decision, cashouts, bonusStakes, placedAt, settledAt } = ticket;
  const stake = ticket.stake - (terms.coupon ?? 0);
  const paidOut = payout + (decision?.tax ?? 0) + cashedOut(ticket, 'tax');
  const keptExcise = status === 'void' ? cashedOut(ticket, 'excise') : excise;
  return {
    reference: String(id),
    playerId,
    isSports: true,
    stake,
    cashStake: stake - sum(bonusStakes.map(({ amount }) => amount)),
    revenue: status === 'open' ? 0 : (status === 'void' ? stake : ticket.stake) - keptExcise - paidOut,
    selections: ticket.legs.length,
    odds: new Exact(shortestLine(ticket.legs, ticket.sizes)).toFixed(3),
    counts: (status === 'won' || status === 'lost') && cashouts.length === 0,
    placedAt,
    settledAt: settledAt ?? placedAt,
  };
}

function stakeOfGame(ticket: GameTicket): SettledStake {
  const { playerId, status, excise, terms, payout, placedAt, settledAt } = ticket;
  const stake = ticket.stake - (terms.coupon ?? 0);
  const counts = status === 'won' || status === 'lost';
  const revenue = counts && payout ? ticket.stake - excise - payout.gross - payout.reward : 0;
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
