import { sql, type SQL } from 'drizzle-orm';
import { unfinishedJobsQuery } from '../job-store';
import { storedMode } from '../mode';
import { OperatorError } from '../operator-error';
import { checkKey } from '../secret-key';
import { linesIn, writeLines, type BackupSource } from './backup-file';
import { migrateTo, migrationsApplied } from './migrations';
import { allowPauses, rowsOf } from './queries';
import type { Db, Tx } from './types';

// A backup is lines of `NAME JSON`: a header, batches of each table's rows, the waiting jobs, and an end mark.
// PostgreSQL writes and reads the rows itself, so no amount or price passes through a JavaScript number.

const FORMAT = 1;
const ROWS_PER_LINE = 500;
/** What only running processes need. */
const TRANSIENT = ['routines', 'socket_io_attachments'];

interface WaitingJob {
  name: string;
  data: object;
}

interface Target {
  isEmbedded: boolean;
  requeue: (job: WaitingJob) => Promise<void>;
}

/** One snapshot, so it can be taken while bets are placed. A live site's is encrypted under its key. */
export async function writeBackup(db: Db, file: string, key: string | undefined): Promise<void> {
  const mode = await storedMode(db);
  if (!mode) throw new OperatorError(`This database has never held a site, so nothing was written to ${file}.`);
  const secrets = await checkKey(db, key);
  // The data says whether it is live, so a backup job that leaves MODE unset is no less safe.
  const isLive = mode === 'live';
  if (isLive && !secrets) throw new OperatorError('A live site’s backup is encrypted. Set SECRET_KEY.');
  await writeLines(file, isLive ? secrets : null, (write) =>
    db.transaction((tx) => write(linesOf(tx)), { isolationLevel: 'repeatable read', accessMode: 'read only' }),
  );
}

/** How many migrations the backup's schema had. */
export async function migrationsIn(source: BackupSource): Promise<number> {
  for await (const [name, json] of partsIn(source)) {
    const header = name === '#uwanja' && (JSON.parse(json) as { format: number; migrations: number });
    if (header && header.format === FORMAT) return header.migrations;
    break;
  }
  throw new OperatorError(`${source.file} is not a backup that this release can read.`);
}

export async function requireEmpty(db: Db): Promise<void> {
  for (const table of await tablesInOrder(db))
    if ((await rowsOf(db, sql`select from ${sql.identifier(table)} limit 1`)).length > 0)
      throw new OperatorError('This database is not empty. Restore into a new DATA_DIR or database.');
}

/** All of it or none, the backup's own schema included, into an empty database. */
export async function loadBackup(tx: Tx, source: BackupSource, { isEmbedded, requeue }: Target): Promise<void> {
  const { file, key } = source;
  await allowPauses(tx);
  await requireEmpty(tx);
  const migrations = await migrationsIn(source);
  if ((await migrationsApplied(tx)) > migrations)
    throw new OperatorError('This database has been migrated past that backup. Restore into a new one.');
  await migrateTo(tx, migrations);
  const tables = await tablesInOrder(tx);

  // A batch can end in the middle of a transfer. The audit checks the whole.
  await tx.execute(sql`alter table entries disable trigger entries_balance`);
  let isWhole = false;
  for await (const [name, json] of partsIn(source)) {
    const table = sql.identifier(name);
    if (tables.includes(name))
      await tx.execute(
        sql`insert into ${table} overriding system value select * from jsonb_populate_recordset(null::${table}, ${json}::text::jsonb)`,
      );
    else if (name === '#jobs') for (const job of JSON.parse(json) as WaitingJob[]) await requeue(job);
    else if (name === '#sequences')
      await tx.execute(
        sql`select setval(quote_ident(sequencename), last_value)
          from jsonb_to_recordset(${json}::text::jsonb) as given(sequencename text, last_value bigint)`,
      );
    else if (name !== '#uwanja' && name !== '#end')
      throw new OperatorError(`${file} has an unknown part. Nothing was restored.`);
    if (name === 'installation' && isEmbedded && (await storedMode(tx)) === 'live')
      throw new OperatorError(
        `${file} is a live site’s, which needs PostgreSQL. Set DATABASE_URL. Nothing was restored.`,
      );
    isWhole = name === '#end';
  }
  if (!isWhole) throw new OperatorError(`${file} is cut short. Nothing was restored.`);
  await checkKey(tx, key);
  await tx.execute(sql`alter table entries enable trigger entries_balance`);
}

async function* linesOf(tx: Db): AsyncGenerator<string> {
  await allowPauses(tx);
  yield `#uwanja ${JSON.stringify({ format: FORMAT, migrations: await migrationsApplied(tx) })}\n`;
  for (const table of await tablesInOrder(tx))
    yield* batchesOf(
      tx,
      table,
      sql`select * from ${sql.identifier(table)}`,
      table === 'uploads' || table === 'files' ? 1 : ROWS_PER_LINE,
    );
  yield* batchesOf(
    tx,
    '#sequences',
    sql`select sequencename, last_value from pg_sequences where schemaname = 'public' and last_value is not null`,
  );
  const jobs = await unfinishedJobsQuery(tx);
  if (jobs) yield* batchesOf(tx, '#jobs', jobs, 20);
  yield '#end {}\n';
}

async function* batchesOf(tx: Db, name: string, query: SQL, size = ROWS_PER_LINE): AsyncGenerator<string> {
  await tx.execute(sql`declare backup cursor for select to_jsonb(copied.*)::text as json from (${query}) as copied`);
  for (let rows; (rows = await rowsOf<{ json: string }>(tx, sql.raw(`fetch ${size} from backup`))).length > 0;)
    yield `${name} [${rows.map(({ json }) => json).join()}]\n`;
  await tx.execute(sql`close backup`);
}

/** Each after the tables that it refers to. */
async function tablesInOrder(db: Db): Promise<string[]> {
  const rows = await rowsOf<{ name: string }>(
    db,
    sql`with recursive depths(id, depth) as (
        select oid, 0 from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
        union select conrelid, depth + 1 from depths join pg_constraint on confrelid = id and conrelid <> id
      ) select relname as name from depths join pg_class on pg_class.oid = id group by 1 order by max(depth), 1`,
  );
  return rows.map(({ name }) => name).filter((name) => !TRANSIENT.includes(name));
}

async function* partsIn(source: BackupSource): AsyncGenerator<[name: string, json: string]> {
  for await (const line of linesIn(source)) yield [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)];
}
