import { createHash } from 'node:crypto';

/** The same choices on every run. */
export function seededRandom(seed) {
  let draws = 0;
  const below = (limit) => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  return { below, share: () => below(1000) / 1000, choose: (items) => items[below(items.length)] };
}
