import type { GameOutcome, GameTicket } from '~/domain/games/tables';
import { gradeLeg, ledgerReference, type TicketDraft } from '~/domain/games/tickets';
import { formatRate } from '~/rules/exact';
import { FIXED_ODDS_GAMES, type FixedOddsName } from '~/rules/games/fixed-odds';
import { finalScore, type ModelFixture, type ModelSelection, type PlayedMatch } from '~/rules/games/football-model';
import { AIMS } from '~/rules/games/shooting';
import { present } from '~/lib/lists';
import { formatMoney, negated, sum, ZERO, type Minor } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import { prospectOf } from '~/rules/slip/prospect';
import type { BetLine, GameTicketRow } from '~/ui/games/types';
import { prospectLine } from '~/ui/slip/prospect';
import type { AccountLine, PayingLinesView } from '~/ui/tickets/types';
import type { Visit } from '~/visit/visit';
import { pickLabel } from './games';
import { marketName, momentLabel, outcomeLabel } from './labels';
import { couponKey, grossKey, payingLinesView, refundKey, statusTag } from './payouts';

export function gameTicketRow(visit: Visit, ticket: GameTicket): GameTicketRow {
  const { id, game, stake, payout, placedAt } = ticket;
  const money = (amount: Minor): string => formatMoney(amount, visit.country);
  return {
    id,
    name: visit.t('gameNames', game),
    about: `${ledgerReference({ id })} · ${momentLabel(placedAt, visit.country)}`,
    tag: statusTag(visit, ticket, payout?.net ?? ZERO),
    stake: money(stake),
    paid: payout ? money(payout.net) : '–',
  };
}

export function modelLabels(
  words: Pick<Visit, 't'>,
  { type, line, key }: ModelSelection,
  fixture: ModelFixture,
): { market: string; label: string } {
  return {
    market: marketName(words, { type }, fixture),
    label: outcomeLabel(words, { outcome: { key }, market: { type, line }, match: fixture }),
  };
}

/** What was bet, one line for each part of the ticket. */
export function gameTicketLines(
  visit: Pick<Visit, 't' | 'country'>,
  { game, details, outcome }: Pick<GameTicket, 'game' | 'details' | 'outcome'>,
): BetLine[] {
  const { t, country } = visit;
  switch (details.kind) {
    case 'bets':
      return details.bets.map((bet) => {
        const won = outcome && FIXED_ODDS_GAMES[game as FixedOddsName].winningLines(bet, outcome.numbers);
        const wins = bet.lines > 1 && won ? ` · ${t('gameTickets', 'winningLines', { won })}` : '';
        const about = t('gameTickets', 'lines', { count: bet.lines, stake: bet.stake, country }) + wins;
        return {
          label: pickLabel(visit, bet),
          about,
          odds: bet.pays,
          grade: won === null ? null : won > 0 ? 'won' : 'lost',
        };
      });
    case 'shares': {
      const { first, last } = details;
      const grade = outcome && (outcome.numbers.some((share) => share >= first && share <= last) ? 'won' : 'lost');
      return [
        { label: t('gameTickets', 'shares', { first, last, count: last - first + 1 }), about: '', odds: '', grade },
      ];
    }
    case 'penalty':
      return details.aims.map((aim, kick) => {
        const dive = AIMS[outcome?.numbers[kick] ?? 0] ?? aim;
        const label = t('gameTickets', 'kick', { team: details.team, kick: kick + 1 });
        return {
          label,
          about: t('gameTickets', 'aimed', { aim: t('penalty', aim), dive: t('penalty', dive) }),
          odds: details.ladder[kick] ?? '',
          grade: aim === dive ? 'lost' : 'won',
        };
      });
    case 'football':
      return details.legs.map((leg) => {
        const fixture = present(details.fixtures[leg.match], 'the fixture');
        const { market, label } = modelLabels(visit, leg, fixture);
        const played = outcome?.matches[leg.match];
        const about = `${market} · ${played ? scoreLine(played) : t('sports', 'versus', { home: fixture.home, away: fixture.away })}`;
        return { label, about, odds: leg.odds, grade: outcome && gradeLeg(leg, outcome) };
      });
  }
}

/** For a simulated or virtual system that has been played. */
export function gamePayingLines(visit: Visit, ticket: GameTicket): PayingLinesView | null {
  const { details, outcome, status } = ticket;
  if (details.kind !== 'football' || !outcome || status !== 'won') return null;
  const legs = details.legs.map((leg) => ({ ...leg, grade: gradeLeg(leg, outcome), deadHeat: 1 }));
  return payingLinesView(visit, { ...ticket, sizes: details.sizes }, legs);
}

export function gameAccount(
  { t, country }: Visit,
  ticket: Pick<GameTicket, 'status' | 'stake' | 'excise' | 'terms' | 'potentialWin' | 'payout'>,
): AccountLine[] {
  const { status, stake, excise, terms, potentialWin, payout } = ticket;
  const line = (label: string, amount: Minor): AccountLine => ({ label, value: formatMoney(amount, country) });
  const isPlayed = payout !== null && status !== 'void';
  return [
    line(t('payout', 'stake'), stake),
    excise > 0 &&
      status !== 'void' &&
      line(t('payout', 'excise', { rate: formatRate(terms.exciseRate) }), negated(excise)),
    terms.coupon !== undefined && line(t('payout', couponKey(status)), terms.coupon),
    isPlayed && line(t('payout', payout.gross > 0 ? grossKey(ticket) : 'gross'), payout.gross),
    isPlayed && payout.reward > 0 && line(t('gameTickets', 'boost'), payout.reward),
    isPlayed &&
      payout.tax > 0 &&
      line(t('payout', 'winTax', { rate: formatRate(terms.winTaxRate) }), negated(payout.tax)),
    payout
      ? line(t('payout', status === 'void' ? refundKey(ticket) : 'paid'), payout.net)
      : line(t('gameTickets', 'upTo'), potentialWin),
  ].filter((each) => each !== false);
}

/** The totals of tickets that have yet to be bought. */
export function draftAccount(visit: Visit, drafts: readonly TicketDraft[]): AccountLine[] {
  const total = (part: 'stake' | 'excise' | 'potentialWin'): Minor => sum(drafts.map((draft) => draft[part]));
  const { terms } = present(drafts[0], 'a draft');
  const account = gameAccount(visit, {
    status: 'open',
    payout: null,
    terms,
    stake: total('stake'),
    excise: total('excise'),
    potentialWin: total('potentialWin'),
  });
  const prospect = prospectOf(
    drafts.map(({ details, ...draft }) => ({
      cost: costOf(draft),
      potentialWin: draft.potentialWin,
      matchIds: details.kind === 'football' ? details.legs.map(({ match }) => match) : [],
    })),
  );
  if ('total' in prospect) return account;
  const each = prospectLine(prospect, visit.text('slip'), (amount) => formatMoney(amount, visit.country));
  return [...account.slice(0, -1), each];
}

export function outcomeText({ numbers, matches }: GameOutcome): string {
  return matches.length > 0 ? matches.map(scoreLine).join('; ') : numbers.join(', ');
}

function scoreLine(match: PlayedMatch): string {
  const { home, away } = finalScore(match);
  return `${match.home} ${home}–${away} ${match.away}`;
}
