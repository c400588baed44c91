import { countPastDraws, drawsOnSale, findDraw, pastDraws } from '~/domain/games/draws';
import { buyLottery, buyShares, hotAndCold } from '~/domain/games/lottery';
import { proofOfTicket } from '~/domain/games/proofs';
import type { Draw } from '~/domain/games/tables';
import { findGameTickets } from '~/domain/games/tickets';
import { COUNTRIES } from '~/rules/countries';
import { findGame, gamesOfType, isOffered } from '~/rules/games/catalogue';
import type { DrawnGame } from '~/rules/games/schedule';
import { isStopped } from '~/rules/house-settings';
import { accept, refuse } from '~/rules/refusal';
import { field, idField, requestIdField } from '~/fields/common';
import { gameField, sharesField } from '~/fields/games';
import { openCall, PAGING, pagingOf, playerCall, type Call, type Caller } from './call';
import { betsShape, drawJson, gameJson, gameTicketJson, historyCall, ticketsReply, whereOffered } from './games-json';

const LOTTERIES = gamesOfType('lottery') as DrawnGame[];

const lotteryField = field((typed) => {
  const game = LOTTERIES.find((known) => known === findGame(typed));
  return game ? accept(game) : refuse('not-found');
});

async function onSaleJson(game: DrawnGame, caller: Caller): Promise<object[]> {
  return (await drawsOnSale(caller.services, game)).map((draw) => drawJson(draw, caller));
}

function timeCall(path: `/${string}`): Call {
  return openCall(`POST ${path}`, {}, (_, { services, country }) =>
    accept({ serverTime: services.clock.now(), timeZone: `+0${COUNTRIES[country].utcOffsetMinutes / 60}` }),
  );
}

function drawCall(path: `/${string}`, more: (draw: Draw, caller: Caller) => Promise<object> | object): Call {
  return openCall(`POST ${path}`, { drawId: idField }, async ({ drawId }, caller) => {
    const draw = await findDraw(caller.services.db, drawId);
    return draw
      ? whereOffered(draw.game, caller, async () => ({ ...drawJson(draw, caller), ...(await more(draw, caller)) }))
      : refuse('not-found');
  });
}

export const lotteryCalls: Call[] = [
  timeCall('/engine/T300100'),
  timeCall('/engine/T300101'),
  openCall('POST /lottery/lotteries', {}, (_, caller) =>
    whereOffered('5-90', caller, async () => ({
      list: await Promise.all(
        LOTTERIES.map(async (game) => ({ ...gameJson(game, caller), draws: await onSaleJson(game, caller) })),
      ),
    })),
  ),
  openCall('POST /lottery/histories', { ...PAGING, gameId: lotteryField }, ({ gameId: game, ...paging }, caller) =>
    whereOffered(game, caller, async () => ({
      total: await countPastDraws(caller.services.db, game),
      list: (await pastDraws(caller.services.db, game, pagingOf(paging))).items.map((draw) => drawJson(draw, caller)),
    })),
  ),
  openCall('POST /engine/T300110', { gameId: gameField }, ({ gameId }, { services, country }) =>
    accept({ onSale: isOffered(gameId, country) && !isStopped(services.house[country], gameId) }),
  ),
  openCall('POST /engine/T300111', { gameId: lotteryField }, ({ gameId: game }, caller) =>
    whereOffered(game, caller, async () => ({ list: await onSaleJson(game, caller) })),
  ),
  openCall('POST /engine/T300154', { gameId: lotteryField }, ({ gameId: game }, caller) =>
    whereOffered(game, caller, () => gameJson(game, caller)),
  ),
  drawCall('/engine/T300153', () => ({})),
  drawCall('/engine/T300113', async ({ game }, { services }) => ({
    trend: game === '5-90' || game === 'quick-3' ? await hotAndCold(services.db, game) : null,
  })),

  playerCall(
    'POST /engine/T301200',
    (country) => ({
      requestId: requestIdField,
      gameId: lotteryField,
      drawId: idField,
      couponId: idField.optional(),
      bets: betsShape(country).default([]),
      shares: sharesField.optional().transform((shares) => shares ?? 0),
    }),
    async ({ gameId: game, ...order }, caller) => {
      const { services, player } = caller;
      return ticketsReply(
        await (game === '5-90' || game === 'quick-3'
          ? buyLottery(services, player, { ...order, game })
          : buyShares(services, player, order)),
        caller,
      );
    },
  ),
  historyCall('POST /engine/T300140', LOTTERIES),
  playerCall('POST /engine/T300141', { id: idField }, async ({ id }, caller) => {
    const [ticket] = await findGameTickets(caller.services.db, caller.player.id, [id]);
    return ticket
      ? accept({ ...gameTicketJson(ticket, caller), proof: await proofOfTicket(caller.services, ticket) })
      : refuse('not-found');
  }),
];
