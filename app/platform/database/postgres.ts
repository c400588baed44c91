import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { OperatorError } from '../operator-error';
import type { Database } from './types';

const MOST_PREPARED = 400;
const RECLAIM_AFTER_MS = 5000;

export function createPool(connectionString: string, max: number, onError: (error: Error) => void): pg.Pool {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis: 10_000 });
  // A connection that drops while idle, or between two queries, reports it as an event, which would end the process.
  pool.on('error', () => undefined);
  return pool.on('connect', (client) => {
    client.on('error', onError).once('end', () => setTimeout(reclaim, RECLAIM_AFTER_MS, client).unref());
  });
}

export async function openPostgres(
  connectionString: string,
  poolSize: number,
  onError: (error: Error) => void,
): Promise<Database> {
  // Ids and minor units stay far below 2^53, and the embedded database gives them as numbers too.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = createPool(connectionString, poolSize, onError).on('connect', preparing());
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`PostgreSQL cannot be reached at DATABASE_URL: ${message || code}`);
  }

  const db = drizzle(pool, { casing: 'snake_case' });
  return {
    db,
    query: (text, values) => pool.query(text, values),
    async exclusively(work) {
      const client = await pool.connect();
      try {
        await client.query(`select pg_advisory_lock(hashtext('set-up'))`);
        await work();
      } finally {
        // Closing the connection releases the lock whatever state the session is in.
        client.release(true);
      }
    },
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    close: () => pool.end(),
  };
}

/** Names each of Drizzle's statements, so that a connection parses it once. Drizzle does that only for a query built in advance. */
function preparing(): (client: pg.PoolClient) => void {
  const names = new Map<string, string>();
  return (client) => {
    const query = client.query.bind(client) as (...args: unknown[]) => never;
    client.query = (config: unknown, ...rest: unknown[]) => {
      const { text } = config as Partial<pg.QueryConfig>;
      if (!text || !Array.isArray(rest[0]) || rest[0].length === 0) return query(config, ...rest);
      if (!names.has(text) && names.size < MOST_PREPARED) names.set(text, `s${names.size}`);
      return query({ ...(config as object), name: names.get(text) }, ...rest);
    };
  };
}

/** Drizzle keeps a connection that fails at `begin`, and the socket adapter one that fails at all. Each would shrink the pool for good. */
function reclaim(client: pg.PoolClient): void {
  try {
    client.release(true);
  } catch {
    // Its user gave it back.
  }
}
