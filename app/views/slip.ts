import type { AppLoadContext } from '@remix-run/node';
import { type FullTicket } from '~/domain/betting/tickets';
import { usableCoupons } from '~/domain/funding/spending';
import { expectedOf, oddsOnOffer, readSelections, type Selection } from '~/domain/sports/offer';
import { sum } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import { figuresOf } from '~/rules/slip/figures';
import { prospectOf } from '~/rules/slip/prospect';
import { encodeSlip, withoutPicks } from '~/rules/slip/state';
import type { PickView, PlacedReply, SlipData } from '~/ui/slip/types';
import { describeSelection } from './labels';
import type { Visit } from '~/visit/visit';
import { readSlip, writeSlip } from '~/visit/slip';

/** The slip in the cookie, with names and today's prices. */
export async function loadSlip({ services, visit }: AppLoadContext): Promise<SlipData> {
  const stored = readSlip(visit);
  const now = services.clock.now();
  const selections = await readSelections(
    services.db,
    stored.picks.map(({ outcomeId }) => outcomeId),
  );
  const slip = withoutPicks(
    stored,
    stored.picks.map(({ outcomeId }) => outcomeId).filter((id) => !selections.has(id)),
  );
  const coupons = visit.player && !visit.player.isTest ? await usableCoupons(services.db, visit.player.id, now) : [];
  const hasLostCoupon = slip.couponId !== undefined && !coupons.some(({ id }) => id === slip.couponId);
  if (hasLostCoupon) delete slip.couponId;
  if (hasLostCoupon || slip.picks.length < stored.picks.length) writeSlip(visit, slip);

  const picks = [...selections.values()].map((selection) => pickView(visit, selection, now));
  return {
    cookie: encodeSlip(slip),
    picks,
    coupons,
    figures: figuresOf(slip, picks, services.house[visit.country], visit.country, { coupons, now: now.getTime() }),
  };
}

export function receiptOf(tickets: readonly FullTicket[]): PlacedReply {
  return {
    kind: 'placed',
    ticketIds: tickets.map(({ id }) => id),
    stake: sum(tickets.map(({ stake }) => stake)),
    prospect: prospectOf(
      tickets.map((ticket) => ({
        cost: costOf(ticket),
        potentialWin: ticket.potentialWin,
        matchIds: ticket.legs.map(({ matchId }) => matchId),
      })),
    ),
  };
}

function pickView(visit: Visit, selection: Selection, now: Date): PickView {
  const { outcome, market, match } = selection;
  return {
    ...describeSelection(visit, selection),
    outcomeId: outcome.id,
    matchId: match.id,
    type: market.type,
    odds: oddsOnOffer(selection, now),
    expected: expectedOf(outcome),
    at: now.getTime(),
  };
}
