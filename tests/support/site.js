import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect } from 'vitest';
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

/** A site on an empty database, for one test file. */
export async function openSite(environment = {}) {
  const site = await hostSite({ ...(await emptyDatabase()), ...environment }, expect);
  afterAll(site.stop);
  return site;
}
