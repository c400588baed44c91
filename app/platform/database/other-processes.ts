import { sql, type SQL } from 'drizzle-orm';
import { OperatorError } from '../operator-error';
import { rowsOf } from './queries';
import type { Db } from './types';

// 0.1.0 does not name its connections, and a process that is only starting has a name too. So a server is known by the
// last statement of one of its connections, which a psql or a monitor would not send.

const SERVER_STATEMENTS = [
  String.raw`^LISTEN ("socket\.io#|live_updates$)`,
  String.raw`^select pg_notify\('live_updates'`,
  // 0.1.0 looking for a job.
  String.raw`^\s*WITH next as \(.*FROM pgboss\.job.*SKIP LOCKED`,
].join('|');

/** PostgreSQL hides another role's statements, and everyone's if `track_activities` is off. */
const IS_UNKNOWN_WRITER = sql`application_name = '' and coalesce(state, 'disabled') = 'disabled'
  and has_table_privilege(usesysid, 'installation', 'insert')`;
const MAY_BE_SERVER = sql`query ~ ${SERVER_STATEMENTS} or ${IS_UNKNOWN_WRITER}`;

/** It would go on writing what the new schema does not expect. */
export function refuseRunningServer(db: Db): Promise<void> {
  return refuseAny(db, MAY_BE_SERVER, 'This database needs migrating, but a server seems to be running on it');
}

/** A server or a command would go on sealing and signing with the key that it started with. */
export function requireSoleUse(db: Db): Promise<void> {
  return refuseAny(
    db,
    sql`${MAY_BE_SERVER} or starts_with(application_name, 'uwanja ')`,
    'Another Uwanja process seems to be using this database',
  );
}

async function refuseAny(db: Db, condition: SQL, finding: string): Promise<void> {
  const others = await rowsOf<{ pid: number }>(
    db,
    sql`select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
      and application_name <> current_setting('application_name') and (${condition}) order by pid`,
  );
  if (others.length > 0)
    throw new OperatorError(
      `${finding} (pid ${others.map(({ pid }) => pid).join(', ')} in pg_stat_activity). Stop it, and run this again. Nothing was changed.`,
    );
}
