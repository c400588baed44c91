import { z } from 'zod';
import { cashOut, cashoutOffer, partialRange, setCashoutTarget } from '~/domain/betting/cashout';
import { isHeld } from '~/domain/betting/late';
import { placeBet } from '~/domain/betting/place';
import { cashedOut, countTickets, findTicket, listTickets, type FullTicket } from '~/domain/betting/tickets';
import { plus, toDecimalString, ZERO } from '~/rules/money';
import { accept, refuse } from '~/rules/refusal';
import { newRequestId } from '~/rules/slip/state';
import { TICKET_STATUSES } from '~/rules/tickets/kinds';
import { amountField, idField, requestIdField } from '~/fields/common';
import { PAGING, pagingOf, playerCall, type Call, type Caller } from './call';
import { SLIP, slipOf } from './slips';
import { selectionJson } from './sports-json';

export const ticketCalls: Call[] = [
  playerCall(
    'POST /sbt/api/t/create',
    (country) => ({
      ...SLIP,
      requestId: requestIdField,
      stake: amountField(country),
      acceptOddsChange: z.boolean().default(true),
      couponId: idField.optional(),
    }),
    async ({ requestId, stake, acceptOddsChange, couponId, ...slip }, { services, player }) => {
      const placed = await placeBet(services, player, {
        ...slipOf(slip),
        requestId,
        stakePerLine: stake,
        couponId,
        acceptOddsChange,
      });
      if (!placed.ok) return placed;
      return accept({
        tickets: placed.value.map((ticket) => ({
          id: String(ticket.id),
          totalStake: toDecimalString(ticket.stake),
          potentialWin: toDecimalString(ticket.potentialWin),
        })),
      });
    },
  ),

  playerCall('GET /sbt/api/t/view', { id: idField }, async ({ id }, caller) => {
    const ticket = await findTicket(caller.services.db, caller.player.id, id);
    return ticket ? accept(ticketJson(ticket, caller)) : refuse('not-found');
  }),

  playerCall(
    'GET /sbt/api/t/list',
    { ...PAGING, status: z.enum([...TICKET_STATUSES, 'settled']).optional() },
    async ({ status, ...paging }, caller) => {
      const { db } = caller.services;
      const { items } = await listTickets(db, caller.player.id, { status }, pagingOf(paging));
      return accept({
        total: await countTickets(db, caller.player.id, { status }),
        list: items.map((ticket) => ticketJson(ticket, caller)),
      });
    },
  ),

  playerCall('GET /sbt/api/t/cashout', { id: idField }, async ({ id }, { services, player }) => {
    const ticket = await findTicket(services.db, player.id, id);
    if (!ticket) return refuse('not-found');
    const offer = cashoutOffer(services, player.country, ticket);
    if (!offer) return refuse(ticket.status === 'open' ? 'cashout-unavailable' : 'ticket-closed');
    const range = partialRange(ticket, services.house[player.country].stake.min);
    return accept({
      id: String(id),
      bid: newRequestId(),
      value: toDecimalString(offer.net),
      tax: toDecimalString(offer.tax),
      partialStake: range && { min: toDecimalString(range.min), max: toDecimalString(range.max) },
    });
  }),

  playerCall(
    'POST /sbt/api/t/cashout',
    (country) => ({
      id: idField,
      bid: requestIdField,
      value: amountField(country),
      stake: amountField(country).optional(),
    }),
    async ({ id, bid, value, stake }, { services, player }) => {
      const cashout = await cashOut(services, player, { ticketId: id, requestId: bid, value, stake });
      if (!cashout.ok) return cashout;
      const { net, tax, stake: part } = cashout.value;
      return accept({
        id: String(id),
        value: toDecimalString(net),
        tax: toDecimalString(tax),
        stake: toDecimalString(part),
      });
    },
  ),

  playerCall(
    'POST /sbt/api/t/cashout/auto',
    (country) => ({ id: idField, target: amountField(country).nullable() }),
    ({ id, target }, { services, player }) => setCashoutTarget(services, player, id, target),
  ),
];

function ticketJson(ticket: FullTicket, caller: Caller): object {
  const {
    id,
    kind,
    sizes,
    lines,
    status,
    stake,
    excise,
    potentialWin,
    payout,
    decision,
    cashoutTarget,
    placedAt,
    settledAt,
    legs,
  } = ticket;
  return {
    id: String(id),
    type: kind,
    sizes,
    lines,
    status,
    held: isHeld(ticket),
    totalStake: toDecimalString(stake),
    potentialWin: toDecimalString(potentialWin),
    payout: toDecimalString(payout),
    bonus: toDecimalString(decision?.reward ?? ZERO),
    excise: toDecimalString(status === 'void' ? cashedOut(ticket, 'excise') : excise),
    tax: toDecimalString(plus(decision?.tax ?? ZERO, cashedOut(ticket, 'tax'))),
    cashedOut: toDecimalString(cashedOut(ticket, 'net')),
    cashoutTarget: status === 'open' && cashoutTarget !== null ? toDecimalString(cashoutTarget) : null,
    placedAt,
    settledAt,
    selections: legs.map((leg) => ({
      ...selectionJson(leg, caller),
      odds: leg.odds,
      banker: leg.banker,
      result: leg.grade,
      deadHeat: leg.deadHeat,
      voidReason: leg.voidReason,
    })),
  };
}
