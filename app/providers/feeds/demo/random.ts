import { createHmac } from 'node:crypto';

/** Uniform in [0, 1). */
export type Random = () => number;

/** The same seed and label always give the same numbers, and nobody without the seed can foresee them. */
export function seededRandom(seed: string, label: string): Random {
  let block = Buffer.alloc(0);
  let drawn = 0;
  return () => {
    const offset = (drawn % 16) * 4;
    if (offset === 0) block = createHmac('sha512', seed).update(`${label}/${drawn}`).digest();
    drawn++;
    return block.readUInt32BE(offset) / 2 ** 32;
  };
}

/** The moments within `length` at which something happens that does so `mean` times on average. */
export function eventTimes(random: Random, mean: number, length: number): number[] {
  const times: number[] = [];
  for (let time = 0; (time -= (Math.log(1 - random()) * length) / mean) < length;) times.push(time);
  return times;
}
