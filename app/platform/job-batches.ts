import { groupBy } from '~/lib/lists';
import { isOutage } from './database/outage';

/** About how many items are handled at once, which bounds how long their rows stay locked. */
const SLICE_SIZE = 500;

/** How to work on the items of several jobs at once. `handle` may be given the same item again. */
export interface Batching<Data, Item> {
  itemsOf: (data: Data) => Item[];
  dataOf: (items: Item[]) => Data;
  /** One owner's items stay together, and in order. */
  ownerOf: (item: Item) => number;
  handle: (items: Item[]) => Promise<void>;
}

/** One owner's items, which failed with nobody else's beside them. */
export interface Failure<Data> {
  data: Data;
  err: unknown;
}

/** Handles all that can be handled. It throws only what is no item's fault: an outage, or the signal's reason. */
export async function handleInSlices<Data, Item>(
  { itemsOf, dataOf, ownerOf, handle }: Batching<Data, Item>,
  jobs: readonly Data[],
  signal: AbortSignal,
): Promise<{ owners: number; failures: Failure<Data>[] }> {
  const failures: Failure<Data>[] = [];

  /** Halving finds one bad owner among 500 in 18 more calls. */
  async function attempt(parts: Item[][]): Promise<void> {
    signal.throwIfAborted();
    try {
      await handle(parts.flat());
    } catch (err) {
      if (isOutage(err)) throw err;
      if (parts.length === 1) return void failures.push({ data: dataOf(parts.flat()), err });
      const half = Math.ceil(parts.length / 2);
      await attempt(parts.slice(0, half));
      await attempt(parts.slice(half));
    }
  }

  const byOwner = groupBy(jobs.flatMap(itemsOf), ownerOf);
  for (const slice of slicesOf(byOwner.values())) await attempt(slice);
  return { owners: byOwner.size, failures };
}

function* slicesOf<Item>(parts: Iterable<Item[]>): Generator<Item[][]> {
  let [slice, size]: [Item[][], number] = [[], 0];
  for (const part of parts) {
    slice.push(part);
    size += part.length;
    if (size < SLICE_SIZE) continue;
    yield slice;
    [slice, size] = [[], 0];
  }
  if (slice.length > 0) yield slice;
}
