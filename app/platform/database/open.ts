import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import { packagePath } from '../package-root';
import type { Settings } from '../settings/index';
import type { Database } from './types';

/** Opens the configured database and brings its schema up to date, or only up to a number of migrations, which can be none. */
export async function openDatabase(
  { DATABASE_URL, DATABASE_POOL_SIZE, DATA_DIR }: Settings,
  onError: (error: Error) => void,
  migrations?: number,
): Promise<Database> {
  const database = DATABASE_URL
    ? await (await import('./postgres')).openPostgres(DATABASE_URL, DATABASE_POOL_SIZE, onError)
    : await (await import('./embedded')).openEmbedded(DATA_DIR);
  try {
    if (migrations !== 0)
      await database.exclusively(() =>
        migrations ? migratePartly(database, migrations) : database.migrate(packagePath('migrations')),
      );
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Drizzle runs all that a folder's journal lists, so it is given a copy with a shorter one. */
async function migratePartly(database: Database, count: number): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'uwanja-migrations-'));
  try {
    await cp(packagePath('migrations'), folder, { recursive: true });
    const file = join(folder, 'meta/_journal.json');
    const journal = JSON.parse(await readFile(file, 'utf8')) as { entries: object[] };
    if (journal.entries.length < count) throw new OperatorError('That data is from a later release than this one.');
    await writeFile(file, JSON.stringify({ ...journal, entries: journal.entries.slice(0, count) }));
    await database.migrate(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
