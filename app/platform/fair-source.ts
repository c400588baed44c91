import { createHmac, randomBytes } from 'node:crypto';
import type { Below } from '~/rules/games/catalogue';
import { digest } from './secrets';

const SPAN = 2 ** 32;

export function newSeed(): { seed: string; commitment: string } {
  const seed = randomBytes(32).toString('hex');
  return { seed, commitment: digest(seed) };
}

/** The numbers of one round or draw. docs/games.md gives this method to players, so it must never change. */
export function fairSource(seed: string, playerSeed: string, counter: number): Below {
  let step = 0;
  return belowFrom(() =>
    createHmac('sha256', seed).update(`${playerSeed}:${counter}:${step++}`).digest().readUInt32BE(),
  );
}

/** Rejection sampling: the few values at the top that would favour small results are drawn again. */
export function belowFrom(next: () => number): Below {
  return (limit) => {
    for (;;) {
      const value = next();
      if (value < SPAN - (SPAN % limit)) return value % limit;
    }
  };
}
