import { z } from 'zod';
import { proofOfDraw } from '~/domain/games/proofs';
import type { Draw, GameTicket } from '~/domain/games/tables';
import { countGameTickets, listGameTickets } from '~/domain/games/tickets';
import type { Country } from '~/rules/countries';
import { GAME_TYPES, GAMES, isOffered, type Game } from '~/rules/games/catalogue';
import { MOST_BETS, stakeRange } from '~/rules/games/fixed-odds';
import { formatReturn, paytableOf, type TabledGame } from '~/rules/games/paytable';
import type { GameBet } from '~/rules/games/picks';
import { toDecimalString, ZERO } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { amountField, plainText } from '~/fields/common';
import { gameField } from '~/fields/games';
import { gameTicketLines } from '~/views/game-tickets';
import { drawView, gamePath } from '~/views/games';
import { decimals, PAGING, pagingOf, playerCall, type Call, type Caller } from './call';

export function betsShape(country: Country): z.ZodType<GameBet[], z.ZodTypeDef, unknown> {
  const numbers = z.array(z.number()).max(100);
  return z
    .array(
      z.object({
        play: plainText(20),
        numbers: numbers.default([]),
        against: numbers.optional(),
        stake: amountField(country),
      }),
    )
    .max(MOST_BETS);
}

/** Answers only where the game is offered. */
export async function whereOffered(
  game: Game,
  { country }: Caller,
  answer: () => Promise<unknown> | object,
): Promise<Result<unknown>> {
  return isOffered(game, country) ? accept(await answer()) : refuse('game-unavailable');
}

export function gameJson(game: Game, { translator, country, services }: Caller): object {
  const about = GAMES[game];
  const { min, max } = stakeRange(game, services.house[country]);
  const paytable =
    game in services.house.ng.paytables ? paytableOf(services.house.ng.paytables, game as TabledGame) : [];
  return {
    id: String(about.id),
    key: game,
    gameType: GAME_TYPES[about.type],
    slot: 'slot' in about ? about.slot : null,
    content: translator.t('gameNames', game),
    url: gamePath(game, 'mobile'),
    minStake: toDecimalString(min),
    maxStake: toDecimalString(max),
    paytable: paytable.map(({ expected, ...row }) => ({ ...row, returnToPlayer: formatReturn(expected) })),
  };
}

export function drawJson(draw: Draw, { translator: { t }, country, services }: Caller): object {
  const { id, game, series, number, closesAt, status, raffle, official } = draw;
  return {
    id: String(id),
    gameId: String(GAMES[game].id),
    name: drawView({ t, country }, draw).name,
    series,
    number,
    closesAt,
    status,
    official: official !== null,
    raffle: raffle && { ...raffle, price: toDecimalString(raffle.price), prize: toDecimalString(raffle.prize) },
    ...proofOfDraw(services, draw),
  };
}

export function gameTicketJson(ticket: GameTicket, { translator: { t }, country }: Caller): object {
  const { id, game, drawId, status, stake, excise, potentialWin, payout, outcome, placedAt, settledAt } = ticket;
  return {
    id: String(id),
    gameId: String(GAMES[game].id),
    drawId: drawId && String(drawId),
    status,
    ...decimals({
      totalStake: stake,
      excise,
      potentialWin,
      payout: payout?.net ?? ZERO,
      bonus: payout?.reward ?? ZERO,
      tax: payout?.tax ?? ZERO,
    }),
    bets: gameTicketLines({ t, country }, ticket),
    outcome,
    placedAt,
    settledAt,
  };
}

export function ticketsReply(sold: Result<GameTicket[]>, caller: Caller): Result<object> {
  return sold.ok ? accept({ tickets: sold.value.map((ticket) => gameTicketJson(ticket, caller)) }) : sold;
}

export function historyCall(route: Call['route'], all: Game[]): Call {
  return playerCall(route, { ...PAGING, gameId: gameField.optional() }, async ({ gameId, ...paging }, caller) => {
    const {
      services: { db },
      player,
    } = caller;
    const filter = { games: all.filter((game) => game === (gameId ?? game) && isOffered(game, player.country)) };
    if (filter.games.length === 0) return refuse('game-unavailable');
    const { items } = await listGameTickets(db, player.id, filter, pagingOf(paging));
    return accept({
      total: await countGameTickets(db, player.id, filter),
      list: items.map((ticket) => gameTicketJson(ticket, caller)),
    });
  });
}
