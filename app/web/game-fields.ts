import { z } from 'zod';
import { findGame } from '~/rules/games/catalogue';
import { readBets } from '~/rules/games/picks';
import { accept, refuse, type RefusalCode } from '~/rules/refusal';
import { digitsField, field } from './fields';

export const STAKE_REFUSALS: RefusalCode[] = [
  'stake-too-low',
  'stake-too-high',
  'win-over-cap',
  'insufficient-funds',
  'loss-limit',
];

export const gameField = field((typed) => {
  const game = findGame(typed);
  return game ? accept(game) : refuse('not-found');
});

export const betsField = field((typed) => {
  const bets = readBets(typed);
  return bets ? accept(bets) : refuse('impossible-pick');
});

export const playerSeedField = digitsField(/^[A-Za-z0-9]{1,64}$/, 'seed-invalid');

/** A group of checkboxes sends nothing, one value or a list. */
export const tickedField = z.unknown().transform((ticked) => [ticked ?? []].flat().slice(0, 200).map(String));
