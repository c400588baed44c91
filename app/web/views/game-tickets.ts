import type { GameOutcome, GameTicket } from '~/domain/games/tables';
import { gradeLeg, ledgerReference, type TicketDraft } from '~/domain/games/tickets';
import { formatRate } from '~/rules/exact';
import { FIXED_ODDS_GAMES, type FixedOddsName } from '~/rules/games/fixed-odds';
import { finalScore, type ModelFixture, type ModelSelection, type PlayedMatch } from '~/rules/games/football-model';
import { AIMS } from '~/rules/games/shooting';
import { present } from '~/rules/lists';
import { formatMoney, sum, type Minor } from '~/rules/money';
import type { BetLine, GameTicketRow } from '~/ui/games/types';
import type { AccountLine } from '~/ui/tickets/types';
import type { Visit } from '../visit';
import { pickLabel } from './games';
import { marketName, momentLabel, outcomeLabel } from './labels';

export function gameTicketRow(visit: Visit, { id, game, status, stake, payout, placedAt }: GameTicket): GameTicketRow {
  const money = (amount: Minor): string => formatMoney(amount, visit.country);
  const isPartBack = status === 'won' && (payout?.net ?? 0) < stake;
  return {
    id,
    name: visit.t('gameNames', game),
    about: `${ledgerReference({ id })} · ${momentLabel(placedAt, visit.country)}`,
    status: isPartBack ? 'void' : status,
    statusLabel: isPartBack ? visit.t('gameTickets', 'partBack') : visit.t('grades', status),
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
        const about =
          t('gameTickets', bet.lines > 1 ? 'lines' : 'line', { lines: bet.lines, stake: bet.stake, country }) + wins;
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
        { label: t('gameTickets', first === last ? 'share' : 'shares', { first, last }), about: '', odds: '', grade },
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

export function gameAccount(
  { t, country }: Visit,
  {
    status,
    stake,
    excise,
    terms,
    potentialWin,
    payout,
  }: Pick<GameTicket, 'status' | 'stake' | 'excise' | 'terms' | 'potentialWin' | 'payout'>,
): AccountLine[] {
  const line = (label: string, amount: Minor): AccountLine => ({ label, value: formatMoney(amount, country) });
  const isPlayed = payout !== null && status !== 'void';
  return [
    line(t('payout', 'stake'), stake),
    excise > 0 && status !== 'void' && line(t('payout', 'excise', { rate: formatRate(terms.exciseRate) }), -excise),
    terms.coupon !== undefined && line(t('payout', 'fromCoupon'), terms.coupon),
    isPlayed && line(t('payout', 'gross'), payout.gross),
    isPlayed && payout.reward > 0 && line(t('gameTickets', 'boost'), payout.reward),
    isPlayed && payout.tax > 0 && line(t('payout', 'winTax', { rate: formatRate(terms.winTaxRate) }), -payout.tax),
    payout
      ? line(t('payout', status === 'void' ? 'refund' : 'paid'), payout.net)
      : line(t('gameTickets', 'upTo'), potentialWin),
  ].filter((each) => each !== false);
}

/** The totals of tickets that have yet to be bought. */
export function draftAccount(visit: Visit, drafts: readonly TicketDraft[]): AccountLine[] {
  const total = (part: 'stake' | 'excise' | 'potentialWin'): Minor => sum(drafts.map((draft) => draft[part]));
  const { terms } = present(drafts[0], 'a draft');
  return gameAccount(visit, {
    status: 'open',
    payout: null,
    terms,
    stake: total('stake'),
    excise: total('excise'),
    potentialWin: total('potentialWin'),
  });
}

export function outcomeText({ numbers, matches }: GameOutcome): string {
  return matches.length > 0 ? matches.map(scoreLine).join('; ') : numbers.join(', ');
}

function scoreLine(match: PlayedMatch): string {
  const { home, away } = finalScore(match);
  return `${match.home} ${home}–${away} ${match.away}`;
}
