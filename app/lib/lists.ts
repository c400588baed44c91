export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function addUp(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** For a value that the surrounding code guarantees. Its absence is a bug, not a refusal. */
export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}

export interface Paging {
  /** From 1. */
  page: number;
  size: number;
}

export interface Page<Item> {
  items: Item[];
  hasMore: boolean;
}

/** Takes the rows of a query that asked for one more than the page holds. */
export function pageOf<Item>(rows: Item[], { size }: Paging): Page<Item> {
  return { items: rows.slice(0, size), hasMore: rows.length > size };
}
