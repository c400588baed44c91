import { minor, type Minor } from '../money';
import type { Below } from './catalogue';

/** A choice in a game of fixed odds, such as `direct-2` on 7 and 21. */
export interface GamePick {
  play: string;
  numbers: number[];
  /** The bottom set of a 5/90 Against. */
  against?: number[];
}

export interface GameBet extends GamePick {
  /** On each line. */
  stake: Minor;
}

export interface FixedOddsGame {
  /** The pick's row of the paytable and its lines. Null if no such bet exists. */
  read: (pick: GamePick) => { row: string; lines: number } | null;
  winningLines: (pick: GamePick, result: readonly number[]) => number;
  draw: (below: Below) => number[];
  /** Every possible result; or, where there are too many, a best one for each pick. */
  results: number[][] | ((pick: GamePick) => number[]);
}

export function choose(n: number, k: number): number {
  return k > n ? 0 : k === 0 ? 1 : Math.round((choose(n - 1, k - 1) * n) / k);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function areDistinctWithin(numbers: readonly number[], first: number, last: number): boolean {
  return (
    new Set(numbers).size === numbers.length &&
    numbers.every((each) => Number.isInteger(each) && each >= first && each <= last)
  );
}

/** `against:1-2/3-4`, short enough for a cookie or an address. */
export function encodeGamePick({ play, numbers, against }: GamePick): string {
  return `${play}:${numbers.join('-')}${against ? `/${against.join('-')}` : ''}`;
}

export function decodeGamePick(text: string): GamePick | null {
  const [, play, numbers = '', against] = /^([a-z0-9-]{1,20}):([\d-]{0,80})(?:\/([\d-]{1,80}))?$/.exec(text) ?? [];
  const listed = (list: string): number[] => list.split('-').filter(Boolean).map(Number);
  return play ? { play, numbers: listed(numbers), ...(against && { against: listed(against) }) } : null;
}

export function encodeGameBets(bets: readonly GameBet[]): string {
  return bets.map((bet) => `${encodeGamePick(bet)}*${bet.stake}`).join('_');
}

/** Null if any part cannot be read. */
export function decodeGameBets(text: string): GameBet[] | null {
  const bets = text
    .split('_')
    .filter(Boolean)
    .map((part) => {
      const [, encoded = '', stake] = /^(.+)\*([1-9]\d{0,11})$/.exec(part) ?? [];
      const pick = decodeGamePick(encoded);
      return pick && { ...pick, stake: minor(Number(stake)) };
    });
  return bets.every((bet) => bet !== null) ? bets : null;
}

export function isAmong(picks: readonly GamePick[], pick: GamePick): boolean {
  const encoded = encodeGamePick(pick);
  return picks.some((known) => encodeGamePick(known) === encoded);
}
