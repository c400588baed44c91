import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/postgres-adapter';
import { Server } from 'socket.io';
import type { Services } from '~/domain/services';
import { createPool } from '~/platform/database/postgres';
import type { Outlet } from '~/platform/realtime';
import { chunks } from '~/rules/lists';

/** Notifications take a lock that all of PostgreSQL shares, so changes travel in batches. */
const BATCH_MS = 25;
const BATCH_SIZE = 2000;

type Item = ['publish', ...Parameters<Outlet['publish']>] | ['recheck', playerId: number];

/** Passes this process's announcements to the others on the same PostgreSQL, and theirs to its sockets. */
export function startRelay(
  { realtime, log }: Services,
  connectionString: string,
): { deliverTo: (sockets: Outlet) => void; stop: () => Promise<void> } {
  let sockets: Outlet | undefined;
  const pool = createPool(connectionString, 3, () => undefined);
  const io = new Server({
    adapter: createAdapter(pool, { errorHandler: (err) => log.warn({ err }, 'A live update was not relayed') }),
  });
  io.on('items', (items: Item[]) => {
    for (const item of items)
      if (item[0] === 'recheck') sockets?.recheckLogins(item[1]);
      else sockets?.publish(item[1], item[2], item[3]);
  });

  const waiting: Item[] = [];
  const flush = (): void => chunks(waiting.splice(0), BATCH_SIZE).forEach((items) => io.serverSideEmit('items', items));
  const send = (item: Item): void => void (waiting.push(item) === 1 && setTimeout(flush, BATCH_MS));
  realtime.connect({
    publish: (...announcement) => send(['publish', ...announcement]),
    recheckLogins: (playerId) => send(['recheck', playerId]),
  });

  const stop = async (): Promise<void> => {
    flush();
    await io.of('/').adapter.close();
    // The adapter may still be taking its listening connection, which it would never give back.
    await Promise.race([pool.end(), sleep(1000, undefined, { ref: false })]);
  };
  return { stop, deliverTo: (outlet) => void (sockets = outlet) };
}
