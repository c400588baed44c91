import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { sql, type SQL } from 'drizzle-orm';
import { OperatorError } from '../operator-error';
import { rowsOf } from './queries';
import type { Db, Tx } from './types';

// A backup is gzipped lines of `NAME JSON`: a header, batches of each table's rows, the waiting jobs, and an end mark.
// PostgreSQL writes and reads the rows itself, so no amount or price passes through a JavaScript number.

const FORMAT = 1;
const ROWS_PER_LINE = 500;
/** What only running processes need. */
const TRANSIENT = ['routines', 'socket_io_attachments'];

export interface WaitingJob {
  name: string;
  data: object;
}

/** One snapshot, so it can be taken while bets are placed. The file appears only once it is whole. */
export async function writeBackup(db: Db, file: string): Promise<void> {
  const draft = `${file}.part`;
  try {
    await db.transaction((tx) => pipeline(linesOf(tx), createGzip(), createWriteStream(draft, { mode: 0o600 })), {
      isolationLevel: 'repeatable read',
      accessMode: 'read only',
    });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** How many migrations the backup's schema had. */
export async function migrationsIn(file: string): Promise<number> {
  for await (const [name, json] of readLines(file)) {
    const header = name === '#uwanja' && (JSON.parse(json) as { format: number; migrations: number });
    if (header && header.format === FORMAT) return header.migrations;
    break;
  }
  throw new OperatorError(`${file} is not a backup that this release can read.`);
}

/** All of it or none, into an empty database with the backup's own schema. */
export async function loadBackup(tx: Tx, file: string, requeue: (job: WaitingJob) => Promise<void>): Promise<void> {
  const tables = await tablesInOrder(tx);
  for (const table of tables)
    if ((await rowsOf(tx, sql`select from ${sql.identifier(table)} limit 1`)).length > 0)
      throw new OperatorError('This database is not empty. Restore into a new DATA_DIR or database.');

  if ((await migrationsApplied(tx)) !== (await migrationsIn(file)))
    throw new OperatorError('This database has been migrated past that backup. Restore into a new one.');

  // A batch can end in the middle of a transfer. The audit checks the whole.
  await tx.execute(sql`alter table entries disable trigger entries_balance`);
  let isWhole = false;
  for await (const [name, json] of readLines(file)) {
    const table = sql.identifier(name);
    if (tables.includes(name))
      await tx.execute(
        sql`insert into ${table} overriding system value select * from jsonb_populate_recordset(null::${table}, ${json}::text::jsonb)`,
      );
    else if (name === '#jobs') for (const job of JSON.parse(json) as WaitingJob[]) await requeue(job);
    else if (name === '#sequences')
      await tx.execute(
        sql`select setval(quote_ident(sequencename), last_value) from jsonb_to_recordset(${json}::text::jsonb) as given(sequencename text, last_value bigint)`,
      );
    else if (name !== '#uwanja' && name !== '#end')
      throw new OperatorError(`${file} has an unknown part. Nothing was restored.`);
    isWhole = name === '#end';
  }
  if (!isWhole) throw new OperatorError(`${file} is cut short. Nothing was restored.`);
  await tx.execute(sql`alter table entries enable trigger entries_balance`);
}

async function* linesOf(tx: Db): AsyncGenerator<string> {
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
  if ((await rowsOf(tx, sql`select from pg_namespace where nspname = 'pgboss'`)).length > 0)
    yield* batchesOf(
      tx,
      '#jobs',
      sql`select name, data from pgboss.job where state not in ('completed', 'cancelled') order by created_on`,
      20,
    );
  yield '#end {}\n';
}

async function* batchesOf(tx: Db, name: string, query: SQL, size = ROWS_PER_LINE): AsyncGenerator<string> {
  await tx.execute(sql`declare backup cursor for select to_jsonb(copied.*)::text as json from (${query}) as copied`);
  for (let rows; (rows = await rowsOf<{ json: string }>(tx, sql.raw(`fetch ${size} from backup`))).length > 0;)
    yield `${name} [${rows.map(({ json }) => json).join()}]\n`;
  await tx.execute(sql`close backup`);
}

async function migrationsApplied(db: Db): Promise<number> {
  if ((await rowsOf(db, sql`select from pg_namespace where nspname = 'drizzle'`)).length === 0)
    throw new OperatorError('That is not a database of this site.');
  return (await rowsOf(db, sql`select from drizzle.__drizzle_migrations`)).length;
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

async function* readLines(file: string): AsyncGenerator<[name: string, json: string]> {
  const input = createGunzip();
  pipeline(createReadStream(file), input).catch(() => undefined);
  try {
    let rest = '';
    for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) yield [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)];
    }
  } catch (error) {
    throw new OperatorError(
      `Cannot read ${file} as a backup (${(error as NodeJS.ErrnoException).code}). Nothing was restored.`,
    );
  }
}
