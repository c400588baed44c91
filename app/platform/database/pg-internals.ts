import type { Socket } from 'node:net';
import type pg from 'pg';

// Everything that depends on what node-postgres does not document. library-internals.each-db.test.js fails if that changes.

/** The driver has no way to ask whether a connection has gone silent, or to drop one without a goodbye. */
export function socketOf(client: pg.Client): Socket {
  return client.connection.stream as Socket;
}

export function isAwaitingReply(client: pg.Client): boolean {
  return !(client as pg.Client & { readyForQuery: boolean }).readyForQuery;
}

/**
 * Gives the pool back the place of a connection that has ended. Drizzle never releases one that fails at `begin`, which
 * would shrink the pool for good. It does release others, and the pool throws at a second release.
 */
export function reclaim(client: pg.PoolClient): void {
  try {
    client.release(true);
    client.release = () => undefined;
  } catch {
    // Its user gave it back.
  }
}
