import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect } from 'vitest';
import { openDatabase } from '~/platform/database/open';
import { hostSite } from './hosting';

export * from './feed';
export const onPostgres = Boolean(process.env.ON_POSTGRES);

/** Settings for an empty database of whichever kind this run tests. */
export async function emptyDatabase() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'uwanja-test-'));
  afterAll(() => rm(DATA_DIR, { recursive: true, force: true }));
  if (!onPostgres) return { DATA_DIR };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const server = new pg.Client(process.env.TEST_POSTGRES_URL);
  await server.connect();
  await server.query(`create database ${name}`);
  await server.end();
  return { DATA_DIR, DATABASE_URL: process.env.TEST_POSTGRES_URL.replace(/postgres$/, name) };
}

let template;

/** Making an embedded database takes seconds, and copying one does not. */
async function migratedFolder() {
  const DATA_DIR = await mkdtemp(join(process.env.TEST_FOLDER ?? tmpdir(), 'uwanja-template-'));
  await (await openDatabase({ DATA_DIR }, console.error)).close();
  return DATA_DIR;
}

/** A site on an empty database, for one test file. */
export async function openSite(environment = {}) {
  const database = await emptyDatabase();
  if (!onPostgres) await cp(await (template ??= migratedFolder()), database.DATA_DIR, { recursive: true });
  const site = await hostSite({ ...database, ...environment }, expect);
  afterAll(site.stop);
  return site;
}
