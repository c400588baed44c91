import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { newPostgresDatabase } from '../../scripts/postgres';
import { fillWithEmptyDatabase } from './template';
import { hostSite } from './hosting';

export * from './feed';
export const onPostgres = process.env.TEST_DATABASE === 'postgres';

/** Settings for an empty database of whichever kind this run tests. */
export async function emptyDatabase() {
  if (!process.env.TEST_DATABASE) throw new Error('Name this file .each-db, .any-db or .postgres: it needs a database');
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'uwanja-test-'));
  afterAll(() => rm(DATA_DIR, { recursive: true, force: true }));
  if (!onPostgres) return { DATA_DIR };

  return { DATA_DIR, DATABASE_URL: await newPostgresDatabase() };
}

/** A site on an empty database, for one test file. A registry, such as `{ ...REGISTRY, feeds }`, replaces the real one. */
export async function openSite(environment = {}, registry = undefined) {
  const database = await emptyDatabase();
  if (!onPostgres) await fillWithEmptyDatabase(database.DATA_DIR);
  const site = await hostSite({ ...database, ...environment }, expect, registry);
  afterAll(site.stop);
  return site;
}
