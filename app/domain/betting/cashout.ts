import { and, eq, gt, isNotNull } from 'drizzle-orm';
import { attempt } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import type { Minor } from '~/rules/money';
import { playerGroup } from '~/rules/realtime';
import { accept, refuse, type Result } from '~/rules/refusal';
import { cashoutValue, partOf } from '~/rules/tickets/cashout';
import { bestPayout, decide, type Payout } from '~/rules/tickets/payout';
import { recordFacts, settledFact } from '../facts';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { isTrading, type Selection } from '../sports/offer';
import { lockWallets, postCredits } from '../wallet/ledger';
import { once } from '../wallet/once';
import { withInPlayDelay } from './in-play';
import { tickets, type Cashout, type Ticket } from './tables';
import { findTicket, legNow, ridingWager, withLegs, type FullTicket } from './tickets';

const MAX_CASHOUTS = 10;
const TARGETS_PER_BATCH = 200;

export interface CashoutRequest {
  requestId: string;
  ticketId: number;
  /** The offer for the whole ticket that the player saw. A lower one is refused, and a higher one is paid. */
  value: Minor;
  /** How much of the stake to cash out; without it, all that is left. */
  stake?: Minor;
}

/** What the ticket, or `stake` of it, would be bought back for now. Null while it cannot be priced. */
export function cashoutOffer(ticket: FullTicket, now: Date, stake?: Minor): Payout | null {
  const legs = ticket.legs.map((leg) => ({
    ...legNow(leg),
    chance: leg.outcome.chance,
    refundChance: leg.outcome.refundChance,
  }));
  const wager = ridingWager(ticket);
  if (ticket.status !== 'open' || !isOwnMoney(ticket) || decide(wager, legs)) return null;
  const isPriced = ({ market, match }: Selection): boolean => market.status === 'open' && isTrading(match, now);
  if (!legs.every((leg) => leg.grade !== null || isPriced(leg))) return null;

  const offer = cashoutValue(stake === undefined ? wager : partOf(wager, stake), legs);
  return offer.net > 0 ? offer : null;
}

/** A ticket that a coupon or a bonus helped to pay for cannot be cashed out. */
export function isOwnMoney({ couponId, bonusStakes }: Ticket): boolean {
  return couponId === null && bonusStakes.length === 0;
}

/** The most that the part still riding can pay. */
export function potentialWinNow(ticket: FullTicket): Minor {
  return bestPayout(ridingWager(ticket), ticket.legs.map(legNow)).net;
}

/** The stakes that can be cashed out while leaving a ticket that could have been sold, or null if there are none. */
export function partialRange(ticket: FullTicket, leastStake: Minor): { min: Minor; max: Minor } | null {
  const max = ridingWager(ticket).stake - leastStake;
  return max >= leastStake && ticket.cashouts.length < MAX_CASHOUTS - 1 ? { min: leastStake, max } : null;
}

/** Prices the ticket again under its owner's lock, so a cashout that races settlement, or itself, pays once. */
export function cashOut(
  services: Services,
  player: Player,
  { requestId, ticketId, value, stake }: CashoutRequest,
): Promise<Result<Cashout>> {
  return withInPlayDelay(services, (gate) =>
    once(services.db, { playerId: player.id, requestId, input: ['cashout', ticketId, value, stake] }, async (tx) => {
      const ticket = await findTicket(tx, player.id, ticketId);
      if (!ticket) return refuse('not-found');
      if (ticket.status !== 'open') return refuse('ticket-closed');

      const now = services.clock.now();
      const whole = cashoutOffer(ticket, now);
      const stopped = gate(
        ticket.legs.filter((leg) => legNow(leg).grade === null),
        whole !== null,
      );
      if (stopped || !whole) return refuse('cashout-unavailable');
      if (whole.net < value) return refuse('cashout-changed', { value: whole.net });

      const riding = ridingWager(ticket).stake;
      if (stake === undefined || stake === riding) return accept(await buyBack(services, tx, ticket, riding, whole));
      const leastStake = services.rules[player.country].stake.min;
      const range = partialRange(ticket, leastStake);
      const offer = range && stake >= range.min && stake <= range.max ? cashoutOffer(ticket, now, stake) : null;
      return offer
        ? accept(await buyBack(services, tx, ticket, stake, offer))
        : refuse('cashout-part', { min: leastStake });
    }),
  );
}

/** Asks for the whole ticket to be cashed out when its offer reaches the target. Null takes the request back. */
export function setCashoutTarget(
  { db, clock }: Services,
  player: Player,
  ticketId: number,
  target: Minor | null,
): Promise<Result<null>> {
  return attempt(db, async (tx) => {
    await lockWallets(tx, [player.id]);
    const ticket = await findTicket(tx, player.id, ticketId);
    if (!ticket) return refuse('not-found');
    if (ticket.status !== 'open') return refuse('ticket-closed');

    if (target !== null) {
      // A target at or under the present offer would be a cashout without the in-play wait.
      const offer = cashoutOffer(ticket, clock.now());
      if (!offer) return refuse('cashout-unavailable');
      const max = potentialWinNow(ticket);
      if (target <= offer.net || target > max) return refuse('cashout-target', { min: offer.net, max });
    }
    await tx.update(tickets).set({ cashoutTarget: target }).where(eq(tickets.id, ticketId));
    return accept(null);
  });
}

export async function cashOutAtTargets(services: Services): Promise<void> {
  const { db, clock } = services;
  const dueOffer = (ticket: FullTicket): Payout | null => {
    const offer = cashoutOffer(ticket, clock.now());
    return offer && ticket.cashoutTarget !== null && offer.net >= ticket.cashoutTarget ? offer : null;
  };

  for (let after = 0; ;) {
    const watched = and(isNotNull(tickets.cashoutTarget), eq(tickets.status, 'open'), gt(tickets.id, after));
    const batch = await withLegs(
      db,
      await db.select().from(tickets).where(watched).orderBy(tickets.id).limit(TARGETS_PER_BATCH),
    );
    for (const { id, playerId } of batch.filter(dueOffer)) {
      await attempt(db, async (tx) => {
        await lockWallets(tx, [playerId]);
        const ticket = await findTicket(tx, playerId, id);
        const offer = ticket && dueOffer(ticket);
        return accept(offer && (await buyBack(services, tx, ticket, ridingWager(ticket).stake, offer)));
      });
    }
    if (batch.length < TARGETS_PER_BATCH) return;
    after = Math.max(...batch.map(({ id }) => id));
  }
}

async function buyBack(
  services: Services,
  tx: Tx,
  ticket: FullTicket,
  stake: Minor,
  { gross, tax, net }: Payout,
): Promise<Cashout> {
  const { id, playerId } = ticket;
  const now = services.clock.now();
  const wager = ridingWager(ticket);
  const cashout = { stake, excise: partOf(wager, stake).excise, gross, tax, net, at: now.toISOString() };
  const cashouts = [...ticket.cashouts, cashout];

  // A target was set against the whole stake, so it does not outlive any cashout.
  const closing = stake === wager.stake && ({ status: 'cashed-out', settledAt: now } as const);
  await tx
    .update(tickets)
    .set({ cashouts, payout: ticket.payout + net, cashoutTarget: null, ...closing })
    .where(eq(tickets.id, id));
  await postCredits(services, tx, [
    {
      playerId,
      key: `ticket:${id}:cashout:${cashouts.length}`,
      kind: 'cashout',
      reference: String(id),
      movements: { winnings: -gross, 'tax-win': tax, cash: net },
    },
  ]);
  if (closing) await recordFacts(services, tx, [settledFact(playerId, String(id))]);
  tx.afterCommit(() => services.realtime.publish(playerGroup(playerId), 'tickets', { ids: [id] }));
  return cashout;
}
