import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { OperatorError } from '../operator-error';
import type { Database } from './types';

const POOL_SIZE = 20;

export async function openPostgres(connectionString: string, onError: (error: Error) => void): Promise<Database> {
  // Ids and minor units stay far below 2^53, and the embedded database gives them as numbers too.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, max: POOL_SIZE, connectionTimeoutMillis: 30_000 });
  // A connection that drops while idle, or between two queries, reports it as an event, which would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', onError));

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
