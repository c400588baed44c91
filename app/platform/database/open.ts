import { packagePath } from '../package-root';
import type { Settings } from '../settings';
import type { Database } from './types';

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Settings,
  onError: (error: Error) => void,
): Promise<Database> {
  const database = DATABASE_URL
    ? await (await import('./postgres')).openPostgres(DATABASE_URL, onError)
    : await (await import('./embedded')).openEmbedded(DATA_DIR);
  try {
    await database.exclusively(() => database.migrate(packagePath('migrations')));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
