/** Shares one reading among the requests of a moment. Keys must come from a small, fixed set. */
export interface BriefCache {
  get: <Value>(key: string, milliseconds: number, load: () => Promise<Value>) => Promise<Value>;
  /** For a change that this process has made, and should show at once. */
  forget: () => void;
}

export function createBriefCache(): BriefCache {
  const entries = new Map<string, { until: number; value: Promise<unknown> }>();
  return {
    get<Value>(key: string, milliseconds: number, load: () => Promise<Value>) {
      const known = entries.get(key);
      if (known && known.until > Date.now()) return known.value as Promise<Value>;
      const value = load();
      entries.set(key, { until: Date.now() + milliseconds, value });
      value.catch(() => entries.delete(key));
      return value;
    },
    forget: () => entries.clear(),
  };
}
