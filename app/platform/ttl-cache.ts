import { LRUCache } from 'lru-cache';

/** Shares one reading among the requests of a moment. What it holds must be the same for every player, and is never changed. */
export interface TtlCache {
  get: <Value>(key: string, milliseconds: number, load: () => Promise<Value>) => Promise<Value>;
  /** For a change that this process has made, and should show at once. */
  forget: () => void;
}

export function createTtlCache(): TtlCache {
  const entries = new LRUCache<string, Promise<unknown>>({ max: 300 });
  return {
    get<Value>(key: string, ttl: number, load: () => Promise<Value>) {
      const known = entries.get(key);
      if (known) return known as Promise<Value>;
      // A Drizzle query would run again each time that it was awaited.
      const value = Promise.resolve(load());
      entries.set(key, value, { ttl });
      value.catch(() => entries.delete(key));
      return value;
    },
    forget: () => entries.clear(),
  };
}
