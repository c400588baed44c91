import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '~/platform/database/open';
import { createLog } from '~/platform/log';
import { readSettings } from '~/platform/settings';
import { newPostgresDatabase, queryAt } from '../../../scripts/postgres';
import { seasonFile } from '../../support/client';
import { uwanja } from '../../support/command';
import { hostSite } from '../../support/hosting';
import { lineTo } from '../../support/line';
import { PGBOUNCER, startPgBouncer } from '../../support/pgbouncer';
import { emptyDatabase, onPostgres } from '../../support/site';

const GAME = { home: 'Alder', away: 'Birch', date: '10/08/2030' };
const database = await emptyDatabase();

async function siteOn(DATABASE_URL) {
  const site = await hostSite({ DATABASE_URL }, expect);
  onTestFinished(site.stop);
  return site;
}

/** Eight bets at once on one wallet, and one after kick-off. */
async function playThrough(site) {
  await site.operator('/import', seasonFile([GAME]));
  const [player, match] = [await site.player(), await site.find('alder')];
  const bet = async () => (await player.bet([match.pick('1x2', 'home')], '100')).code;
  expect(await Promise.all(Array.from({ length: 8 }, bet))).toEqual(Array(8).fill(0));
  await site.operator('/clock', { now: '2030-08-10T18:00:00Z' });
  expect(await bet()).not.toBe(0);
  await site.operator('/import', seasonFile([{ ...GAME, score: [1, 0] }]));
  await site.settled();
  expect(await player.balance()).toBe('1800.00');
}

test('a database from a later release is refused by every command, and by a running server’s health', async () => {
  const site = await hostSite({ ...database, LOG_LEVEL: 'silent' }, expect);
  await site.query(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 4e12)`);
  const { status } = await fetch(`${site.url}/healthz`).finally(site.stop);

  const [season, backup] = ['season.csv', 'backup.gz'].map((name) => join(database.DATA_DIR, name));
  await writeFile(season, seasonFile([GAME]));
  await writeFile(backup, gzipSync(await readFile('tests/releases/0.1.0.txt')));
  const commands = [['migrate'], ['audit'], ['import', season], ['restore', backup], ['backup', backup], ['serve']];
  for (const command of commands)
    expect(await uwanja(command, database), command[0]).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^This database is from a later release/),
    });
  expect(status).toBe(503);
});

describe.runIf(onPostgres)('PostgreSQL', () => {
  test('can have any settings of its own', async () => {
    const url = await newPostgresDatabase();
    const theirs = {
      DateStyle: 'SQL, DMY',
      TimeZone: 'Pacific/Kiritimati',
      IntervalStyle: 'sql_standard',
      array_nulls: 'off',
      bytea_output: 'escape',
      client_encoding: 'LATIN1',
      default_transaction_isolation: 'serializable',
      extra_float_digits: '-10',
      search_path: 'elsewhere',
      session_replication_role: 'replica',
      standard_conforming_strings: 'off',
      statement_timeout: '5s',
      synchronous_commit: 'off',
      transform_null_equals: 'on',
    };
    const name = new URL(url).pathname.slice(1);
    await queryAt(
      url,
      ...Object.entries(theirs).map(([key, value]) => `alter database ${name} set ${key} = '${value}'`),
    );
    const site = await siteOn(`${url}?options=${encodeURIComponent('-c DateStyle=German')}`);

    await playThrough(site);
    for (const [key, value] of Object.entries(theirs))
      expect(await site.query(`select current_setting('${key}') as value`), key).not.toEqual([{ value }]);
  });

  test('is refused in an encoding that cannot hold every name', async () => {
    const DATABASE_URL = await newPostgresDatabase(undefined, 'encoding LATIN1 template template0');
    expect((await uwanja(['migrate'], { DATABASE_URL })).stderr).toMatch(/^This database is in LATIN1/);
  });

  test('carries live updates of any size, and one that is lost is reported and made up for', async () => {
    const url = await newPostgresDatabase();
    const line = await lineTo(url);
    onTestFinished(line.close);
    const [sender, hearer] = await Promise.all(
      [line.url, url].map(async (DATABASE_URL) => {
        const [log, listener] = [createLog('silent'), { onItem: vi.fn(), onGap: vi.fn() }];
        const faults = [];
        log.onFault(({ title }) => faults.push(title));
        const { openChannel, close } = await openDatabase(readSettings({ DATABASE_URL }), log, { migrations: 0 });
        const channel = await openChannel(listener);
        onTestFinished(() => channel.close().finally(close));
        return { ...listener, ...channel, faults };
      }),
    );
    const large = 'Ọ̀ṣun ⚽ 🦁'.repeat(20_000);
    sender.send(large);
    sender.send('small');
    await expect.poll(() => hearer.onItem.mock.calls.map(([item]) => item)).toEqual([large, 'small']);
    expect([sender.onItem.mock.calls, hearer.onGap.mock.calls]).toEqual([[], []]);

    line.leadTo(url);
    sender.send(large);
    await expect.poll(() => hearer.onGap.mock.calls).toHaveLength(1);
    expect(sender.faults).toContain('Live updates cannot be relayed');
  });
});

describe.runIf(onPostgres && (PGBOUNCER || process.env.REQUIRE_ALL_TESTS))('PgBouncer', () => {
  async function behind(...settings) {
    const url = await newPostgresDatabase();
    const pooler = await startPgBouncer(url, ...settings);
    onTestFinished(pooler.stop);
    return pooler.url;
  }

  test.each([
    ['pool_mode = transaction', ''],
    ['pool_mode = transaction', 'server_round_robin = 1'],
    ['pool_mode = statement', ''],
  ])('is refused with %s %s, and is left as it was', async (...settings) => {
    const DATABASE_URL = await behind(...settings);
    await Promise.all([1, 2].map(() => queryAt(DATABASE_URL, 'select pg_sleep(0.2)')));
    expect(await uwanja(['migrate'], { DATABASE_URL })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^DATABASE_URL leads to a pooler .* pool_mode to session.*default_pool_size/),
    });
    const leftBehind = `select locktype from pg_locks join pg_database on oid = database where datname = current_database() and locktype = 'advisory'
      union all select name from pg_settings where source = 'session' and name <> 'application_name'`;
    expect(await queryAt(DATABASE_URL, leftBehind)).toEqual([]);
  });

  test('has room by default, in session mode, for a busy server and a command', async () => {
    const DATABASE_URL = await behind('pool_mode = session');
    const site = await siteOn(DATABASE_URL);
    await playThrough(site);
    await Promise.all(Array.from({ length: 30 }, () => site.query('select pg_sleep(0.1)')));
    expect(await uwanja(['backup', join(database.DATA_DIR, 'pooled.gz')], { DATABASE_URL })).toMatchObject({
      status: 0,
    });
  });

  test('is named when it is full', async () => {
    const url = await behind('pool_mode = session', 'default_pool_size = 1');
    const opening = openDatabase(readSettings({ DATABASE_URL: `${url}?query_timeout=500` }), createLog('silent'));
    await expect(opening).rejects.toThrow(/pooler, that may be full.*default_pool_size/);
  });
});
