import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/postgres-adapter';
import { Server } from 'socket.io';
import type { Services } from '~/domain/services';
import { createPool } from '~/platform/database/postgres';
import type { Outlet } from '~/platform/realtime';
import { chunks } from '~/rules/lists';
import type { Sockets } from './sockets';

/** Notifications take a lock that all of PostgreSQL shares, so changes travel in batches. */
const BATCH_MS = 25;
const BATCH_SIZE = 2000;

/** The adapter listens again within three seconds of the database's return. */
const RELISTEN_SECONDS = 4;

type Item = ['publish', ...Parameters<Outlet['publish']>] | ['recheck', playerId: number];

/** Passes this process's announcements to the others on the same PostgreSQL, and theirs to its sockets. */
export function startRelay(
  { realtime, log }: Services,
  connectionString: string,
): { deliverTo: (sockets: Sockets) => void; stop: () => Promise<void> } {
  let sockets: Sockets | undefined;
  const pool = createPool(connectionString, 3, () => void recover());

  let state: 'listening' | 'deaf' | 'stopped' = 'listening';
  /** What is announced while this process cannot hear is lost, so its sockets are made to catch up afterwards. */
  async function recover(): Promise<void> {
    if (state !== 'listening') return;
    state = 'deaf';
    for (let answers = 0; answers < RELISTEN_SECONDS && state === 'deaf';) {
      await sleep(1000, undefined, { ref: false });
      answers = await pool.query('select 1').then(
        () => answers + 1,
        () => 0,
      );
      sockets?.dropAll();
    }
    if (state === 'deaf') state = 'listening';
  }

  const io = new Server({
    adapter: createAdapter(pool, { errorHandler: (err) => log.warn({ err }, 'A live update was not relayed') }),
  });
  io.on('items', (items: Item[]) => {
    for (const item of items)
      if (item[0] === 'recheck') sockets?.outlet.recheckLogins(item[1]);
      else sockets?.outlet.publish(item[1], item[2], item[3]);
  });

  const waiting: Item[] = [];
  const flush = (): void => chunks(waiting.splice(0), BATCH_SIZE).forEach((items) => io.serverSideEmit('items', items));
  const send = (item: Item): void => void (waiting.push(item) === 1 && setTimeout(flush, BATCH_MS));
  realtime.connect({
    publish: (...announcement) => send(['publish', ...announcement]),
    recheckLogins: (playerId) => send(['recheck', playerId]),
  });

  const stop = async (): Promise<void> => {
    state = 'stopped';
    flush();
    await io.of('/').adapter.close();
    // The adapter may still be taking its listening connection, which it would never give back.
    await Promise.race([pool.end(), sleep(1000, undefined, { ref: false })]);
  };
  return { stop, deliverTo: (own) => void (sockets = own) };
}
