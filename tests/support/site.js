import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { afterAll, expect } from 'vitest';
import { applyUpdates } from '~/domain/sports/feed/apply';
import { readSettings } from '~/platform/settings';
import { builtPages } from '~/server/http/pages';
import { startSite } from '~/server/site';
import { ADMIN_TOKEN, clientOf, CLOCK_START } from './client.js';

export const HOUR = 3_600_000;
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

/** The whole site, in this process, for one test file. */
export async function openSite(environment = {}) {
  const defaults = { PORT: '0', FEED: 'none', ADMIN_TOKEN, CLOCK_START, IN_PLAY_DELAY_MS: '400', LOG_LEVEL: 'error' };
  const { services, urls, demoLogins, stop } = await startSite(readSettings({ ...defaults, ...(await emptyDatabase()), ...environment }), builtPages());
  afterAll(stop);
  const client = clientOf(urls[0]);
  const feed = (...updates) => applyUpdates(services, 'test', updates);
  const query = async (text) => (await services.db.execute(sql.raw(text))).rows;

  const site = {
    ...client,
    services,
    demoLogins,
    feed,
    query,
    skip: (milliseconds) => client.operator('/clock', { now: new Date(services.clock.now().getTime() + milliseconds).toISOString() }),

    /** A match an hour away, from a feed that the test plays itself. */
    async fixture({ markets = [oneXTwo('2.00', '3.40', '3.60')], sport = 'football', home = 'Home', away = 'Away', ...more } = {}) {
      const key = randomUUID();
      const league = { key: sport, sport, region: 'Testland', name: `Test ${sport}`, rank: 1 };
      const fixture = { league, home, away, startsAt: new Date(services.clock.now().getTime() + HOUR) };
      await feed({ key, fixture, prices: { markets, unlisted: 'withdraw' }, ...more });
      const [{ id }] = await query(`select id from matches where key = '${key}'`);
      return { ...(await client.match(id)), key, fixture };
    },

    /** Waits for settlement to catch up, and checks the books. */
    async settled() {
      await expect.poll(async () => (await client.operator('/audit')).pendingSettlements).toBe(0);
      expect(await client.operator('/audit')).toMatchObject({ ok: true, problems: [] });
    },

    /** Moves the clock past the match if need be, sends its result and waits for the payouts. */
    async finish({ key, fixture }, result) {
      if (services.clock.now() <= fixture.startsAt) await site.skip(2 * HOUR);
      await feed({ key, result });
      await site.settled();
    },
  };
  return site;
}

export function market(type, line, prices) {
  return { type, line, outcomes: Object.entries(prices).map(([key, odds]) => ({ key, odds })) };
}

export function oneXTwo(home, draw, away) {
  return market('1x2', null, { home, draw, away });
}

export function played(home, away, ...periods) {
  return { kind: 'played', score: { home, away, periods } };
}

export function inPlay(key, [home, away], markets) {
  const progress = { phase: 'first-half', clock: 10, score: { home, away, periods: [] }, incidents: [] };
  return { key, progress, prices: { markets, unlisted: 'withdraw', inPlay: true } };
}
