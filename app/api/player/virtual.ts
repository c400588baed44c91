import { z } from 'zod';
import { drawsOnSale, pastDraws } from '~/domain/games/draws';
import { betOnVirtual, priceSimulation, simulateBet, tableBefore, virtualSelections } from '~/domain/games/football';
import type { Draw } from '~/domain/games/tables';
import { MODEL_MARGIN, PLAYBACK_MS } from '~/rules/games/football-model';
import { VIRTUAL_LEAGUE_KEYS, VIRTUAL_LEAGUES, type VirtualLeague } from '~/rules/games/virtual';
import { present } from '~/lib/lists';
import { marketsOf } from '~/rules/markets/catalogue';
import { accept } from '~/rules/refusal';
import { MAX_PICKS } from '~/rules/tickets/kinds';
import { amountField, idField, plainText, requestIdField } from '~/fields/common';
import { openCall, playerCall, type Call, type Caller } from './call';
import { drawJson, gameJson, historyCall, ticketsReply } from './games-json';
import { SLIP, slipOf } from './slips';

const LEAGUE = { league: z.enum(VIRTUAL_LEAGUE_KEYS).default(VIRTUAL_LEAGUE_KEYS[0]) };

async function roundsOnSale(league: VirtualLeague, { services }: Caller): Promise<Draw[]> {
  return (await drawsOnSale(services, 'virtual')).filter(({ series }) => series === league);
}

function roundJson(round: Draw, caller: Caller): object {
  return { ...drawJson(round, caller), fixtures: round.fixtures, selections: virtualSelections(round) };
}

export const virtualCalls: Call[] = [
  openCall('GET /virtualgame/un/tours', {}, () =>
    accept({ list: VIRTUAL_LEAGUE_KEYS.map((league) => ({ league, ...VIRTUAL_LEAGUES[league] })) }),
  ),
  openCall('GET /virtualgame/un/qucik_tour_info', LEAGUE, async ({ league }, caller) =>
    accept(roundJson(present((await roundsOnSale(league, caller))[0], 'a round on sale'), caller)),
  ),
  openCall('POST /virtualgame/un/agg_tour_info', LEAGUE, async ({ league }, caller) => {
    const { db } = caller.services;
    const rounds = await roundsOnSale(league, caller);
    return accept({
      rounds: rounds.map((round) => roundJson(round, caller)),
      results: (await pastDraws(db, 'virtual', { page: 1, size: 5 }, league)).items.map((round) =>
        drawJson(round, caller),
      ),
      table: await tableBefore(db, present(rounds[0], 'a round on sale')),
    });
  }),
  playerCall(
    'POST /virtualgame/api/bet',
    (country) => ({
      requestId: requestIdField,
      drawId: idField,
      type: SLIP.type,
      sizes: SLIP.sizes,
      stake: amountField(country),
      selections: z.array(plainText(40)).max(MAX_PICKS),
    }),
    async ({ type: kind, stake: stakePerLine, selections: picks, ...order }, caller) =>
      ticketsReply(await betOnVirtual(caller.services, caller.player, { ...order, kind, stakePerLine, picks }), caller),
  ),

  openCall('GET /ssim/un/config', {}, (_, caller) =>
    accept({ ...gameJson('simulated', caller), maxSelections: MAX_PICKS, playbackMs: PLAYBACK_MS }),
  ),
  openCall('GET /ssim/un/odds/config', { outcomeIds: z.string().default('') }, async ({ outcomeIds }, { services }) => {
    const ids = outcomeIds
      .split(',')
      .slice(0, MAX_PICKS)
      .flatMap((id) => idField.safeParse(id).data ?? []);
    const legs = await priceSimulation(services.db, ids, services.clock.now());
    return accept({
      markets: marketsOf('football'),
      margin: String(MODEL_MARGIN),
      selections: legs.map(({ selection, priced }) => ({
        outcomeId: String(selection.outcome.id),
        odds: priced?.odds ?? null,
      })),
    });
  }),
  playerCall(
    'POST /ssim/api/create',
    (country) => ({
      ...SLIP,
      requestId: requestIdField,
      stake: amountField(country),
      acceptOddsChange: z.boolean().default(true),
    }),
    async ({ requestId, stake: stakePerLine, acceptOddsChange, ...slip }, caller) =>
      ticketsReply(
        await simulateBet(caller.services, caller.player, {
          ...slipOf(slip),
          requestId,
          stakePerLine,
          acceptOddsChange,
        }),
        caller,
      ),
  ),
  historyCall('GET /ssim/api/history/list', ['simulated']),
];
