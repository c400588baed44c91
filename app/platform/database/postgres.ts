import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { openChannel } from './channel';
import { clientNamingStatements } from './named-statements';
import { reclaim } from './pg-internals';
import { POOL_SIZE_ADVICE, refuseSharedSessions } from './pooler';
import { APPLICATION_NAME, LOCK_WAITS, startSession, type SessionLimits } from './session';
import type { Database, Handle } from './types';
import { startWatchdog } from './watchdog';

const CONNECT_MS = 10_000;

export async function openPostgres(
  connectionString: string,
  poolSize: number,
  limits: SessionLimits,
  log: Log,
): Promise<Database> {
  // Ids and minor units stay far below 2^53, and the embedded database gives them as numbers too.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString, connectionTimeoutMillis: CONNECT_MS, application_name: APPLICATION_NAME };
  await refuseSharedSessions(config).catch(explainUnreachable);

  const watchdog = startWatchdog(config, (client) => startSession(client, limits), log);
  function adopt(client: pg.Client): Promise<void> {
    // A connection that drops reports it as events too, which would end the process.
    client.on('error', () => undefined).once('error', (err) => log.error({ err }, 'A database connection failed'));
    return watchdog.adopt(client);
  }
  const pool = new pg.Pool({
    ...config,
    max: poolSize,
    Client: clientNamingStatements(),
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, whatever its types say.
    onConnect: (client) => adopt(client as pg.Client),
  })
    .on('error', () => undefined)
    .on('connect', (client) => client.once('end', () => reclaim(client)));
  const close = (): Promise<void> => pool.end().finally(watchdog.stop);
  await pool.query('select 1').catch((error: unknown) => close().then(() => explainUnreachable(error)));

  async function connectApart(): Promise<pg.Client> {
    const client = await new pg.Client(config).connect();
    await adopt(client).catch((error: unknown) => {
      void client.end();
      throw error;
    });
    return client;
  }

  return {
    ...handleOf(pool),
    async exclusively(work) {
      const client = await connectApart().catch(explainUnreachable);
      try {
        await client.query(`set lock_timeout = '${LOCK_WAITS.command}'`);
        await client.query(`select pg_advisory_lock(hashtext('set-up'))`);
        await work(handleOf(client));
      } finally {
        // Closing the connection releases the lock whatever state the session is in.
        await client.end();
      }
    },
    openChannel: (listener) => openChannel(connectApart, listener, log),
    close,
  };
}

function handleOf(client: pg.Pool | pg.Client): Handle {
  return { db: drizzle(client, { casing: 'snake_case' }), query: (text, values) => client.query(text, values) };
}

function explainUnreachable(error: unknown): never {
  if (error instanceof OperatorError) throw error;
  const { message, code } = error as NodeJS.ErrnoException;
  // A pooler that is full accepts a connection, and then keeps its first statement waiting.
  if (/^(Query read timeout|PostgreSQL stopped answering|query_wait_timeout)$/.test(message))
    throw new OperatorError(
      `DATABASE_URL took a connection, but did not answer. If it leads to a pooler, that may be full. ${POOL_SIZE_ADVICE}`,
    );
  throw new OperatorError(`PostgreSQL cannot be reached at DATABASE_URL: ${message || code}`);
}
