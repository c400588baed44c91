import { z } from 'zod';
import { moveInShootOut, openShootOut, playAtOnce, startShootOut } from '~/domain/games/casino';
import { rotateSeeds, seedsOf } from '~/domain/games/seeds';
import { GAME_NAMES, GAME_TYPES, GAMES, gamesOfType, isOffered } from '~/rules/games/catalogue';
import { AIMS, PENALTY_TEAMS } from '~/rules/games/shooting';
import { accept } from '~/rules/refusal';
import { amountField, idField, requestIdField } from '~/fields/common';
import { gameField, playerSeedField } from '~/fields/games';
import { openCall, PAGING, playerCall, type Call } from './call';
import { betsShape, gameJson, gameTicketJson, historyCall, ticketsReply, whereOffered } from './games-json';

export const casinoCalls: Call[] = [
  openCall(
    'GET /game/un/gameList',
    { ...PAGING, gameType: z.coerce.number().default(-1) },
    ({ gameType, pageNum, pageSize }, caller) => {
      const games = GAME_NAMES.filter(
        (game) => isOffered(game, caller.country) && [-1, GAME_TYPES[GAMES[game].type]].includes(gameType),
      );
      return accept({
        total: games.length,
        list: games.slice((pageNum - 1) * pageSize, pageNum * pageSize).map((game) => gameJson(game, caller)),
      });
    },
  ),
  openCall('GET /game/un/clickGame', { id: gameField }, ({ id }, caller) =>
    whereOffered(id, caller, () => gameJson(id, caller)),
  ),
  playerCall('POST /game/api/gameContent', { id: gameField }, ({ id }, caller) =>
    whereOffered(id, caller, async () => {
      const open = id === 'penalty' && (await openShootOut(caller.services.db, caller.player.id));
      return { ...gameJson(id, caller), openRound: open ? gameTicketJson(open, caller) : null };
    }),
  ),
  historyCall('GET /game/un/getBetHistory', gamesOfType('casino', 'virtual')),

  playerCall(
    'POST /game/api/play',
    (country) => ({
      requestId: requestIdField,
      gameId: gameField.pipe(z.enum(['roulette', 'shooter'])),
      bets: betsShape(country),
    }),
    async ({ gameId: game, ...order }, caller) =>
      ticketsReply(await playAtOnce(caller.services, caller.player, { ...order, game }), caller),
  ),
  playerCall(
    'POST /game/api/penalty/start',
    (country) => ({ requestId: requestIdField, team: z.enum(PENALTY_TEAMS), stake: amountField(country) }),
    async (order, caller) => ticketsReply(await startShootOut(caller.services, caller.player, order), caller),
  ),
  playerCall(
    'POST /game/api/penalty/move',
    { id: idField, taken: idField, move: z.enum([...AIMS, 'collect']) },
    async (input, caller) => {
      const moved = await moveInShootOut(caller.services, caller.player, input);
      return moved.ok ? accept(gameTicketJson(moved.value, caller)) : moved;
    },
  ),
  playerCall(
    'POST /game/api/seeds',
    { playerSeed: playerSeedField.optional() },
    async ({ playerSeed }, { services, player }) => {
      const rotated = playerSeed ? await rotateSeeds(services, player.id, playerSeed) : accept(null);
      if (!rotated.ok) return rotated;
      const { active, next } = await seedsOf(services, services.db, player.id);
      return accept({
        commitment: active.commitment,
        playerSeed: active.playerSeed,
        rounds: active.rounds,
        nextCommitment: next.commitment,
      });
    },
  ),
];
