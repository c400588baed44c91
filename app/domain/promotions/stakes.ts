import { and, eq, gte, inArray, lt, sql, type SQL } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { BONUS_TERMS, type CampaignKind } from '~/rules/campaigns';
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
import { walletOf } from '../wallet/ledger';
import { listRewards, postReward } from './rewards';
import { rewards, settledStakes, type Reward } from './tables';

interface Window {
  startsAt: Date;
  endsAt: Date;
  kind?: CampaignKind;
}

type SettledStake = typeof settledStakes.$inferInsert;

/** Reads the tickets as they stand now, so facts can come twice and in any order. Gives their coupons. */
export async function recordStakes(
  tx: Tx,
  playerId: number,
  references: readonly string[],
): Promise<{ couponId: number; isVoid: boolean }[]> {
  const idsOf = (pattern: RegExp): number[] =>
    references.filter((each) => pattern.test(each)).map((each) => Number(each.replace('G', '')));
  const sports = await findTickets(tx, playerId, idsOf(/^\d/));
  const games = await findGameTickets(tx, playerId, idsOf(/^G/));
  const rows = games.map(stakeOfGame);
  for (const ticket of sports) rows.push({ ...stakeOfSports(ticket), bonusId: await bonusWageredBy(tx, ticket) });

  for (const row of rows) {
    const { counts, revenue, selections, odds } = row;
    // A ticket that a correction has reopened keeps its row, and its week, but counts for nothing.
    await tx
      .insert(settledStakes)
      .values(row)
      .onConflictDoUpdate({ target: settledStakes.reference, set: { counts, revenue, selections, odds } });
  }
  return [...sports, ...games].flatMap(({ status, couponId }) =>
    couponId ? [{ couponId, isVoid: status === 'void' }] : [],
  );
}

/** Stakes on tickets that won or lost in the window. */
export async function stakedBy(db: Db, playerId: number, window: Window, also?: SQL): Promise<Minor> {
  const [row] = await db
    .select({ total: totalStake })
    .from(settledStakes)
    .where(and(eq(settledStakes.playerId, playerId), countsIn(window), also));
  return row?.total ?? 0;
}

export const totalStake = sql<number>`coalesce(sum(${settledStakes.stake}), 0)::bigint`;

/** A ticket must have been placed in the window too, except in the contests, which follow one another without a gap. */
export function countsIn({ startsAt, endsAt, kind }: Window): SQL | undefined {
  return and(
    eq(settledStakes.counts, true),
    gte(kind === 'car' || kind === 'rebate' ? settledStakes.settledAt : settledStakes.placedAt, startsAt),
    lt(settledStakes.settledAt, endsAt),
  );
}

export function wageredOn(db: Db, { id, playerId, createdAt, expiresAt }: Reward): Promise<Minor> {
  return stakedBy(
    db,
    playerId,
    { startsAt: createdAt, endsAt: expiresAt },
    and(eq(settledStakes.bonusId, id), gte(settledStakes.odds, BONUS_TERMS.minOdds)),
  );
}

export async function convertWageredBonuses(services: Services, tx: Tx, playerId: number): Promise<void> {
  for (const bonus of (await listRewards(tx, playerId, { kind: 'bonus', status: 'active' })).items) {
    if ((await wageredOn(tx, bonus)) < bonus.required) continue;
    await tx
      .update(rewards)
      .set({ status: 'used', balance: 0, finalBalance: bonus.balance })
      .where(eq(rewards.id, bonus.id));
    await postReward(services, tx, bonus, 'ended', 'bonus-converted', { bonus: -bonus.balance, cash: bonus.balance });
    if (bonus.balance > 0)
      await recordFacts(services, tx, [
        {
          playerId,
          key: `converted:${bonus.id}:${bonus.reopenings}`,
          content: { kind: 'bonus-converted', amount: bonus.balance },
        },
      ]);
  }
}

/** A bonus whose wagering a correction has undone is bonus again, as far as the cash is still there. */
export async function reopenBonuses(
  services: Services,
  tx: Tx,
  playerId: number,
  references: readonly string[],
): Promise<void> {
  const touched = tx
    .select({ id: settledStakes.bonusId })
    .from(settledStakes)
    .where(isAnyOf(settledStakes.reference, references));
  for (const bonus of await tx
    .select()
    .from(rewards)
    .where(and(inArray(rewards.id, touched), eq(rewards.status, 'used')))) {
    if ((await wageredOn(tx, bonus)) >= bonus.required) continue;
    const balance = Math.max(0, Math.min(bonus.finalBalance, (await walletOf(tx, playerId)).cash));
    await postReward(services, tx, bonus, 'reopened', 'bonus-converted', { bonus: balance, cash: -balance });
    await tx
      .update(rewards)
      .set({ status: 'active', balance, reopenings: bonus.reopenings + 1 })
      .where(eq(rewards.id, bonus.id));
  }
}

/** The oldest bonus that the ticket can go towards. Only the first ticket on a market does, so both sides of one cannot. */
async function bonusWageredBy(tx: Tx, ticket: FullTicket): Promise<number | null> {
  const { id, playerId, placedAt, bonusStakes } = ticket;
  const active = (await listRewards(tx, playerId, { kind: 'bonus', status: 'active' })).items;
  const open = active.filter(({ createdAt }) => createdAt <= placedAt);
  // One that has been lost must not take the wagering of the next.
  const bonus =
    open.findLast((each) => each.balance > 0 || bonusStakes.some((part) => part.id === each.id)) ?? open.at(-1);
  if (!bonus) return null;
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
    selections: ticket.legs.filter(({ grade }) => grade !== 'void').length,
    odds: new Exact(
      shortestLine(
        ticket.legs.map((leg) => (leg.grade === 'void' ? { ...leg, odds: '1' } : leg)),
        ticket.sizes,
      ),
    ).toFixed(3),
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
