const MAX_DEPTH = 6;
const MAX_ITEMS = 500;
/** The largest call has 160 bets of 20 numbers each. */
const MAX_VALUES = 5000;

/**
 * Why a client's JSON is not worth checking against a schema, or null. Zod reports on every item of a list, even of one
 * that is too long, and throws when it coerces what is deeply nested or has a `toString` of its own.
 */
export function excessOf(json: unknown): string | null {
  let [level, values] = [[json], 0];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) return `the body is nested more than ${MAX_DEPTH} deep`;
    const holders = level.filter((value) => typeof value === 'object' && value !== null);
    if (holders.some((holder) => Object.hasOwn(holder, 'toString'))) return 'no field may be named toString';
    const contents = holders.map((holder): unknown[] => Object.values(holder));
    if (contents.some(({ length }) => length > MAX_ITEMS)) return `a list or object has more than ${MAX_ITEMS} items`;
    level = contents.flat();
    values += level.length;
    if (values > MAX_VALUES) return `the body has more than ${MAX_VALUES} values`;
  }
  return null;
}
