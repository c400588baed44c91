/** Part of a value. A list is replaced whole, and so is a branded number, which would pass for an object. */
export type Patch<Value> = {
  [Key in keyof Value]?: Value[Key] extends readonly unknown[] | number
    ? Value[Key]
    : Value[Key] extends object
      ? Patch<Value[Key]>
      : Value[Key];
};

type Fields = Record<string, unknown>;

export function patched<Value extends object>(base: Value, patch: Patch<Value>): Value {
  const changes = Object.entries(patch).map(([key, value]) => {
    const old = (base as Fields)[key];
    return [key, hasFields(old) && hasFields(value) ? patched(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(changes) } as Value;
}

/** The least patch that has the same effect on `base`. */
export function differences<Value extends object>(base: Value, patch: Patch<Value>): Patch<Value> {
  const changes = Object.entries(patch).flatMap(([key, value]) => {
    const old = (base as Fields)[key];
    if (!hasFields(old) || !hasFields(value))
      return JSON.stringify(old) === JSON.stringify(value) ? [] : [[key, value]];
    const inner = differences(old, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(changes) as Patch<Value>;
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
