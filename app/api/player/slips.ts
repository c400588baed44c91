import { z } from 'zod';
import { bookSlip, loadBooking, loadCart, saveCart, type RestoredSlip } from '~/domain/betting/saved-slips';
import type { SavedSlip } from '~/domain/betting/tables';
import { COUNTRIES } from '~/rules/countries';
import { toDecimalString } from '~/rules/money';
import { readOdds } from '~/rules/odds';
import { accept, refuse } from '~/rules/refusal';
import { MAX_PICKS, MAX_SYSTEM_PICKS, TICKET_KINDS } from '~/rules/tickets/kinds';
import { field, idField, plainText } from '~/fields/common';
import { openCall, playerCall, type Call, type Caller } from './call';
import { selectionJson } from './sports-json';

export const oddsField = field((typed) => {
  const odds = readOdds(typed);
  return odds ? accept(odds) : refuse('odds-invalid');
});

export const SLIP = {
  type: z.enum(TICKET_KINDS),
  selections: z
    .array(z.object({ outcomeId: idField, odds: oddsField, banker: z.boolean().default(false) }))
    .max(MAX_PICKS),
  sizes: z.array(z.coerce.number().int().min(1).max(MAX_SYSTEM_PICKS)).max(MAX_SYSTEM_PICKS).default([]),
};

export function slipOf({ type, selections, sizes }: z.output<z.ZodObject<typeof SLIP>>): SavedSlip {
  return { kind: type, picks: selections, sizes: type === 'system' ? sizes : [] };
}

function restoredJson({ kind, sizes, picks, selections, dropped }: RestoredSlip, caller: Caller): object {
  return {
    type: kind,
    sizes,
    selections: selections.map((selection, index) => ({
      ...selectionJson(selection, caller),
      banker: picks[index]?.banker,
    })),
    dropped: dropped.map((selection) => selectionJson(selection, caller)),
  };
}

function slipConfig({ services, country }: Caller): object {
  const { stake, defaultStake, quickStakes, maxPayout, tax, reward } = services.house[country];
  return {
    betslip: {
      currency: COUNTRIES[country].currency,
      minStake: toDecimalString(stake.min),
      maxStake: toDecimalString(stake.max),
      defaultStake: toDecimalString(defaultStake),
      quickStakes: quickStakes.map(toDecimalString),
      maxPayout: toDecimalString(maxPayout),
      single: { maxSelections: MAX_PICKS },
      multiple: { maxSelections: MAX_PICKS },
      system: { maxSelections: MAX_SYSTEM_PICKS },
      exciseRate: tax.stake,
      winTaxRate: tax.netWin,
      inPlayDelayMs: services.settings.IN_PLAY_DELAY_MS,
    },
    bonus: { minOdds: reward.minOdds, ladder: reward.ladder.map(([legs, share]) => ({ legs, share })) },
  };
}

export const slipCalls: Call[] = [
  openCall('GET /sbt/un/t/cfg', {}, (_, caller) => accept(slipConfig(caller))),
  openCall('GET /sbt/un/t/cfg/v2', {}, (_, caller) => accept(slipConfig(caller))),

  openCall('POST /sbc/un/pre_create', SLIP, async (input, { services, country, origin }) => {
    const code = await bookSlip(services, country, slipOf(input), origin.address);
    return code.ok ? accept({ code: code.value }) : code;
  }),
  openCall('GET /sbt/un/t/booking_code', { code: plainText(200).default('') }, async ({ code }, caller) => {
    const slip = await loadBooking(caller.services, caller.country, code);
    return slip.ok ? accept(restoredJson(slip.value, caller)) : slip;
  }),

  playerCall('GET /sbt/api/cart', {}, async (_, caller) =>
    accept(restoredJson(await loadCart(caller.services, caller.player.id), caller)),
  ),
  playerCall('POST /sbt/api/cart', SLIP, async (input, caller) => {
    await saveCart(caller.services.db, caller.player.id, slipOf(input));
    return accept(restoredJson(await loadCart(caller.services, caller.player.id), caller));
  }),
];
