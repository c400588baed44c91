import type { AppLoadContext } from '@remix-run/node';
import { cashoutOffer, isOwnMoney, partialRange, potentialWinNow } from '~/domain/betting/cashout';
import { isHeld, isLate } from '~/domain/betting/late';
import { cashedOut, ridingWager, type FullTicket } from '~/domain/betting/tickets';
import type { Key } from '~/locales/translator';
import { formatMoney, type Minor } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import { matchGroup } from '~/rules/realtime';
import { newRequestId } from '~/rules/slip/state';
import type { Score } from '~/rules/sports';
import type { AccountLine, CashoutView, LegView, StatusTag, TicketView } from '~/ui/tickets/types';
import type { Visit } from '~/visit/visit';
import { describeSelection, momentLabel } from './labels';
import { multiplierOf, statusTag } from './payouts';

export function ticketView(context: AppLoadContext, ticket: FullTicket): TicketView {
  const { visit } = context;
  const { id, kind, status, legs, sizes } = ticket;
  const isOpen = status === 'open';
  const bankers = legs.filter(({ banker }) => banker).length;
  const title = bankers === 0 ? kind : 'systemWithBankers';
  return {
    id,
    status,
    title: visit.t('tickets', title, { legs: legs.length - bankers, sizes: sizes.join(', '), count: bankers }),
    tag: tagOf(visit, ticket),
    placedAt: momentLabel(ticket.placedAt, visit.country),
    sums: sumsOf(visit, ticket),
    legs: legs.map((leg) => legView(visit, leg, isOpen && isLate(ticket, leg))),
    groups: legs.filter(({ grade }) => isOpen && !grade).map(({ matchId, market }) => matchGroup(matchId, market.type)),
    cashout: isOpen && isOwnMoney(ticket) && !isHeld(ticket) ? cashoutView(context, ticket) : null,
  };
}

/** A single is named after its one leg where that says more than "won" or "part back". */
function tagOf(visit: Visit, ticket: FullTicket): StatusTag {
  const tag = statusTag(visit, ticket, ticket.payout);
  if (isHeld(ticket)) return { ...tag, label: visit.t('tickets', 'held') };
  const grade = ticket.kind === 'single' && ticket.status === 'won' && ticket.legs[0]?.grade;
  return grade === 'half-lost' || (grade === 'half-won' && tag.look === 'won')
    ? { ...tag, label: visit.t('grades', grade) }
    : tag;
}

function sumsOf({ t, country }: Visit, ticket: FullTicket): AccountLine[] {
  const { status, stake, payout, cashouts } = ticket;
  const line = (key: Key<'tickets'>, amount: Minor): AccountLine => ({
    label: t('tickets', key),
    value: formatMoney(amount, country),
  });
  const parts = cashouts.length > 0 && status !== 'cashed-out' ? [line('cashedOut', cashedOut(ticket, 'net'))] : [];
  if (status !== 'open') return [line('stake', stake), ...parts, line(parts.length > 0 ? 'paidInAll' : 'paid', payout)];

  const riding = ridingWager(ticket);
  const most = potentialWinNow(ticket);
  return [
    ...parts,
    line(parts.length > 0 ? 'stakeLeft' : 'stake', riding.stake),
    line(most > costOf(riding) ? 'potentialWin' : 'potentialReturn', most),
  ];
}

function cashoutView({ services, visit }: AppLoadContext, ticket: FullTicket): CashoutView {
  return {
    requestId: newRequestId(),
    value: cashoutOffer(services, visit.country, ticket)?.net ?? null,
    riding: ridingWager(ticket).stake,
    partial: partialRange(ticket, services.house[visit.country].stake.min),
    target: ticket.cashoutTarget,
  };
}

function legView(visit: Visit, leg: FullTicket['legs'][number], late: boolean): LegView {
  const { match, odds, banker, grade, deadHeat, voidReason } = leg;
  const score = match.result && match.result.kind !== 'placings' ? match.result.score : match.progress?.score;
  return {
    ...describeSelection(visit, leg),
    matchId: match.id,
    startsAt: momentLabel(match.startsAt, visit.country),
    isLive: match.status === 'live',
    score: score ? scoreText(score) : null,
    odds,
    banker,
    grade,
    voidReason,
    isLate: late,
    verdict: grade && (deadHeat > 1 ? visit.t('tickets', 'deadHeat', { ways: deadHeat }) : visit.t('grades', grade)),
    multiplier: grade && multiplierOf([leg]),
  };
}

/** With its half, quarters or sets, since some markets are settled on those. */
function scoreText({ home, away, periods }: Score): string {
  const parts = periods.map((period) => period.join('–')).join(', ');
  return parts ? `${home}–${away} (${parts})` : `${home}–${away}`;
}
