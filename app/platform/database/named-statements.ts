import { createHash } from 'node:crypto';
import pg from 'pg';

const MOST_NAMED = 400;

/**
 * A pool's `Client` that names each of Drizzle's statements, so that a connection parses it once. Drizzle does that
 * only for a query built in advance. A name comes from the text, so it cannot mean another statement if a pooler starts
 * to share sessions.
 */
export function clientNamingStatements(): typeof pg.Client {
  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < MOST_NAMED)
      names.set(text, createHash('sha256').update(text).digest('base64url').slice(0, 16));
    return names.get(text);
  }

  return class extends pg.Client {
    override query(config: unknown, ...rest: unknown[]): never {
      const { text } = config as Partial<pg.QueryConfig>;
      const hasValues = Array.isArray(rest[0]) && rest[0].length > 0;
      const named = text && hasValues ? { ...(config as object), name: nameOf(text) } : config;
      return super.query(...([named, ...rest] as [pg.Submittable])) as never;
    }
  };
}
