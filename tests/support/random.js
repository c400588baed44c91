import { createHash } from 'node:crypto';

/** The same choices on every run. */
export function seededRandom(seed) {
  let draws = 0;
  const below = (limit) => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  return { below, choose: (items) => items[below(items.length)] };
}
