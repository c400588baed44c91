import pg from 'pg';
import type { Log } from '../log';
import { isAwaitingReply, socketOf } from './pg-internals';
import type { Backend } from './session';

// A deadline on each query would either cut an audit short or leave a bet hanging. So when a reply is slow, PostgreSQL
// is asked over another connection whether it is at work on it, and only silence that it cannot explain is fatal.

/** Silence is counted in ticks, not read from a clock, so that this process's own pauses are not blamed on the line. */
const TICK_MS = 1000;
const ASK_AFTER_TICKS = 2;
const GIVE_UP_TICKS = 10;
/** Soon enough to ask again over a new line before the others are given up. */
const OWN_GIVE_UP_TICKS = 4;
/** Keeps the watchdog's own connection open, since a server that is full would refuse a new one. */
const KEEP_OPEN_TICKS = 20;

const ACTIVITY = `select pid, wait_event_type is distinct from 'Client' as "isWorking",
    case when wait_event_type = 'Lock' then pg_blocking_pids(pid) else '{}' end as "heldBy"
  from pg_stat_activity join jsonb_to_recordset($1) as asked(pid int, "seenAt" timestamptz) using (pid)
  where backend_start <= "seenAt"`;

interface Watched {
  giveUpTicks: number;
  quietTicks: number;
  bytesRead: number;
  backend?: Backend;
  hasToldOfLock?: boolean;
}

export interface Watchdog {
  /** Starts a session on a new connection, and from then on ends it if it falls silent. */
  adopt: (client: pg.Client) => Promise<void>;
  stop: () => void;
}

export function startWatchdog(
  config: pg.ClientConfig,
  startSession: (client: pg.Client) => Promise<Backend>,
  log: Log,
): Watchdog {
  const watched = new Map<pg.Client, Watched>();
  let own: pg.Client | undefined;
  let isAsking = false;
  let ticks = 0;

  async function adopt(client: pg.Client, giveUpTicks = GIVE_UP_TICKS): Promise<void> {
    const state: Watched = { giveUpTicks, quietTicks: 0, bytesRead: 0 };
    watched.set(client, state);
    client.once('end', () => watched.delete(client));
    // The driver says goodbye and then waits for the server to hang up, which a silent one never does.
    socketOf(client).once('finish', () => socketOf(client).destroy());
    state.backend = await startSession(client);
  }

  async function connectOwn(): Promise<pg.Client> {
    const client = new pg.Client({ ...config, connectionTimeoutMillis: OWN_GIVE_UP_TICKS * TICK_MS });
    own = client.on('error', () => undefined);
    await adopt(await client.connect(), OWN_GIVE_UP_TICKS);
    // Only the role that logged in may see what its sessions are doing.
    await client.query('set role none');
    return client;
  }

  function dropOwn(): void {
    if (own) socketOf(own).destroy();
    own = undefined;
  }

  async function askAbout(slow: Watched[]): Promise<void> {
    const { rows } = await (own ?? (await connectOwn())).query<{ pid: number; isWorking: boolean; heldBy: number[] }>(
      ACTIVITY,
      [JSON.stringify(slow.map(({ backend }) => backend))],
    );
    for (const state of slow) {
      const { isWorking, heldBy = [] } = rows.find(({ pid }) => pid === state.backend?.pid) ?? {};
      if (isWorking) state.quietTicks = 0;
      if (heldBy.length > 0 && !state.hasToldOfLock)
        log.warn({ heldBy }, `Waiting for a lock that PostgreSQL's process ${heldBy.join(', ')} holds`);
      state.hasToldOfLock = heldBy.length > 0;
    }
    // The address may have moved on, and they with it.
    if (rows.length < slow.length) dropOwn();
  }

  function tick(): void {
    for (const [client, state] of watched) {
      const { bytesRead } = socketOf(client);
      if (isAwaitingReply(client) && bytesRead === state.bytesRead) state.quietTicks++;
      else Object.assign(state, { bytesRead, quietTicks: 0, hasToldOfLock: false });
      if (state.quietTicks >= state.giveUpTicks)
        socketOf(client).destroy(Object.assign(new Error('PostgreSQL stopped answering'), { code: 'ETIMEDOUT' }));
    }

    const slow = [...watched.values()].filter(({ backend, quietTicks }) => backend && quietTicks >= ASK_AFTER_TICKS);
    const isDue = ticks++ % KEEP_OPEN_TICKS === 0 || slow.length > 0;
    if (isAsking || !isDue) return;
    isAsking = true;
    void askAbout(slow)
      .catch(dropOwn)
      .finally(() => (isAsking = false));
  }

  const timer = setInterval(tick, TICK_MS).unref();
  return {
    adopt,
    stop() {
      clearInterval(timer);
      dropOwn();
    },
  };
}
