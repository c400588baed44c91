import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { OperatorError } from '../operator-error';
import { packagePath } from '../package-root';
import { runMigrations } from './drizzle-internals';
import { rowsOf } from './queries';
import type { Db } from './types';

/** Runs every migration that is still to run, or only those up to a number. A transaction around it can undo them. */
export async function migrateTo(db: Db, count = ownMigrations().length): Promise<void> {
  if (ownMigrations().length < count) throw new OperatorError('That data is from a later release than this one.');
  await runMigrations(db, ownMigrations().slice(0, count), folder());
}

/** None, in a database that has no schema. */
export async function migrationsApplied(db: Db): Promise<number> {
  return (await appliedTimes(db)).length;
}

export async function isOutOfDate(db: Db): Promise<boolean> {
  const applied = await migrationsApplied(db);
  return applied > 0 && applied < ownMigrations().length;
}

/** This release would misread what a later one stored, and write what that one does not expect. */
export async function refuseLaterRelease(db: Db): Promise<void> {
  const [applied, own] = [await appliedTimes(db), ownMigrations()];
  const newest = Math.max(...own.map(({ folderMillis }) => folderMillis));
  if (applied.length > own.length || applied.some((time) => time > newest))
    throw new OperatorError(
      'This database is from a later release than this one. Run that release, or restore a backup from before the upgrade.',
    );
}

async function appliedTimes(db: Db): Promise<number[]> {
  if ((await rowsOf(db, sql`select where to_regclass('drizzle.__drizzle_migrations') is not null`)).length === 0)
    return [];
  const applied = await rowsOf<{ time: number }>(db, sql`select created_at as time from drizzle.__drizzle_migrations`);
  return applied.map(({ time }) => time);
}

let migrationsRead: MigrationMeta[] | undefined;

/** Read once, since an upgrade replaces the files under a process that is still running. */
function ownMigrations(): MigrationMeta[] {
  return (migrationsRead ??= readMigrationFiles(folder()));
}

function folder(): { migrationsFolder: string } {
  return { migrationsFolder: packagePath('migrations') };
}
