import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { submitIdentity } from '~/domain/identity/checks';
import { seedsOf } from '~/domain/games/seeds';
import { loadBackup } from '~/platform/database/backup';
import { openDatabase } from '~/platform/database/open';
import { inTransaction } from '~/platform/database/queries';
import { createLog } from '~/platform/log';
import { secretsOf } from '~/platform/secrets';
import { newPostgresDatabase, queryAt } from '../../scripts/postgres';
import { seasonFile } from '../support/client';
import { uwanja } from '../support/command';
import { hostSite } from '../support/hosting';
import { register } from '../support/money';
import { emptyDatabase, onPostgres } from '../support/site';

// The first release's data, as it would be had its key been set: it has no record of which key that was.
const stored = readFileSync('tests/releases/0.1.0.txt', 'utf8');
const [generated, KEY] = /\{"name": "secret", "value": \{"key": "(.*?)"\}\},/.exec(stored);
const [WRONG, SECOND, THIRD] = ['w', '2', '3'].map((letter) => letter.repeat(32));

const [database, mixed, { DATA_DIR: folder }] = [await emptyDatabase(), await emptyDatabase(), await emptyDatabase()];
const under = (SECRET_KEY, more) => ({ ...database, SECRET_KEY, ...more });
const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });

function backupOf(text) {
  const file = join(folder, 'backup.gz');
  writeFileSync(file, gzipSync(text.replace(generated, '')));
  return file;
}

/** As the first release left it, not yet migrated. */
async function firstReleaseDatabase() {
  const settings = { DATABASE_URL: await newPostgresDatabase() };
  const { db, close } = await openDatabase(settings, createLog('error'), { migrations: 0 });
  const source = { file: backupOf(stored), key: KEY };
  await inTransaction(db, (tx) => loadBackup(tx, source, { requeue: () => undefined })).finally(close);
  return settings;
}

const migrationsOf = ({ DATABASE_URL }) => queryAt(DATABASE_URL, 'select from drizzle.__drizzle_migrations');

/** A connection with no name, left idle after a statement. */
async function idleAfter({ DATABASE_URL }, statement) {
  const client = await new pg.Client(DATABASE_URL).connect();
  onTestFinished(() => client.end());
  await client.query(statement);
  return client;
}

async function withSite(settings, work) {
  const site = await hostSite(settings, expect);
  return work(site).finally(site.stop);
}

/** Every string in a backup, outside the job queue, that the key unseals. */
function openedBy(key, backup) {
  const strings = backup.replace(/^#jobs .*$/gm, '').match(/(?<=")[\w-]{38,}(?=")/g);
  return strings.flatMap((sealed) => secretsOf(key).tryUnseal(sealed) ?? []);
}

async function dump(key) {
  const file = join(folder, 'dump.gz');
  expect(await uwanja(['backup', file], under(key))).toMatchObject({ status: 0 });
  return gunzipSync(readFileSync(file)).toString();
}

/** A Kenyan who has passed the identity check with the same ID as every other. */
async function samePerson(site) {
  const player = await register(site, 'ke');
  const [{ id }] = await site.query(`select id from players where mobile = '+254${player.playerAccount}'`);
  const identity = { firstName: 'Asha', lastName: 'Mwangi', idNumber: '12345678' };
  expect((await submitIdentity(site.services, { id, country: 'ke' }, identity)).value).toBe('passed');
  return { ...player, id };
}

describe('a key that is not the data’s', () => {
  test('restores nothing', async () => {
    const file = backupOf(stored);
    expect(await uwanja(['restore', file], under(WRONG))).toMatchObject(refusal('SECRET_KEY is not the key'));
    if (onPostgres)
      expect(
        await queryAt(database.DATABASE_URL, `select from pg_tables where schemaname in ('public', 'drizzle')`),
      ).toEqual([]);
    expect((await uwanja(['restore', file], under(KEY))).stdout).toContain('The books are in order');
  });

  test.runIf(onPostgres)(
    'is refused by every command before it migrates, and is not adopted by being tried',
    async () => {
      const old = await firstReleaseDatabase();
      const season = join(folder, 'season.csv');
      writeFileSync(season, seasonFile([{ home: 'Alder', away: 'Birch' }]));
      const commands = [
        ['migrate'],
        ['audit'],
        ['backup', join(folder, 'no.gz')],
        ['import', season],
        ['staff', 'add', 'eve'],
      ];
      for (const command of [...commands, ['change-key']])
        expect(await uwanja(command, { ...old, SECRET_KEY: WRONG, NEW_SECRET_KEY: SECOND }), command[0]).toMatchObject(
          refusal('SECRET_KEY is not the key'),
        );
      for (const settings of [old, database]) {
        await expect(hostSite({ ...settings, SECRET_KEY: WRONG }, expect)).rejects.toThrow('SECRET_KEY is not the key');
        await expect(hostSite(settings, expect)).rejects.toThrow('none is set');
      }
      expect(await migrationsOf(old)).toHaveLength(2);
    },
  );

  test('is refused beside a server that has the right one', () =>
    withSite(under(KEY), async () =>
      expect(await uwanja(['audit'], under(WRONG))).toMatchObject(refusal('SECRET_KEY is not the key')),
    ));

  test.runIf(onPostgres)(
    'is refused even if the first release once ran with it, unless the other is given up',
    async () => {
      const stray = () => secretsOf(WRONG).seal('stray');
      const file = backupOf(
        stored.replace(/(?<="sealed_seed": ")[^"]+/g, stray).replace(/(?<="sealed_number": ")[^"]+/, stray),
      );
      expect((await uwanja(['restore', file], { ...mixed, SECRET_KEY: KEY })).status).toBe(0);
      const wrong = { ...mixed, SECRET_KEY: WRONG, NEW_SECRET_KEY: SECOND };
      await expect(hostSite(wrong, expect)).rejects.toThrow('has run under two keys');
      expect(await uwanja(['change-key'], wrong)).toMatchObject(refusal('The key was not changed'));
      expect((await uwanja(['change-key', '--skip-unreadable'], wrong)).stdout).toMatch(/Left unreadable: [1-9]/);
    },
  );
});

test.runIf(onPostgres)(
  'a server of the first release holds up migrations and a change of key, and a monitor does not',
  async () => {
    const old = { ...(await firstReleaseDatabase()), SECRET_KEY: KEY, NEW_SECRET_KEY: SECOND };
    const listen = 'LISTEN "socket.io#/"';
    await idleAfter(old, `select count(*), 'from pgboss.job' from installation`);
    const server = await idleAfter(old, listen);
    expect(await uwanja(['audit'], old)).toMatchObject(
      refusal(`pid ${server.processID} in pg_stat_activity). Stop it`),
    );
    expect(await uwanja(['restore', backupOf(stored)], old)).toMatchObject(refusal('not empty'));
    expect(await migrationsOf(old)).toHaveLength(2);

    await server.end();
    const together = await Promise.all([1, 2, 3].map(() => openDatabase(old, createLog('error'))));
    await Promise.all(together.map(({ close }) => close()));
    await idleAfter(old, listen);
    expect(await uwanja(['change-key'], old)).toMatchObject(refusal('Stop it'));
  },
);

describe('changing the key', () => {
  const change = (from, NEW_SECRET_KEY) => uwanja(['change-key'], under(from, { NEW_SECRET_KEY }));

  test('waits for every other process to stop', () =>
    withSite(under(KEY), async (site) => {
      const excluded = await samePerson(site);
      await excluded.call('POST /user/api/takeBreak', { days: 183 });
      // Closing an account leaves only the digest.
      await site.query(`update players set sealed_id_number = null where id = ${excluded.id}`);
      await site.query(`delete from identity_checks where player_id = ${excluded.id}`);
      expect(await change(KEY, SECOND)).toMatchObject(refusal('Stop'));
    }));

  test.runIf(onPostgres)('changes nothing if it is killed half way', async () => {
    const before = await dump(KEY);
    const blocker = new pg.Client(database.DATABASE_URL);
    await blocker.connect();
    // Codes are ended after every value has been sealed afresh.
    await blocker.query('begin; lock verifications');
    const child = execFile(process.execPath, ['build/uwanja.js', 'change-key'], {
      env: under(KEY, { NEW_SECRET_KEY: SECOND }),
    });
    const waiting = `select from pg_locks where relation = 'verifications'::regclass and not granted`;
    await expect.poll(async () => (await blocker.query(waiting)).rowCount).toBe(1);
    child.kill('SIGKILL');
    await once(child, 'exit');
    await blocker.end();
    expect(openedBy(KEY, await dump(KEY)).sort()).toEqual(openedBy(KEY, before).sort());
  });

  test('seals every value afresh and ends players’ seeds, and an exclusion still follows the person', async () => {
    const values = openedBy(KEY, await dump(KEY));
    expect(values.length).toBeGreaterThan(20);
    expect((await change(KEY, SECOND)).stdout).toContain(`Values sealed afresh: ${values.length}.`);
    const after = await dump(SECOND);
    expect(openedBy(KEY, after)).toEqual([]);
    expect(openedBy(SECOND, after).sort()).toEqual([...values, KEY].sort());

    if (onPostgres) {
      expect((await change(KEY, SECOND)).stdout).toContain('already under NEW_SECRET_KEY');
      expect(await change(SECOND, KEY)).toMatchObject(refusal('has been used here before'));
      await expect(hostSite(under(KEY), expect)).rejects.toThrow('SECRET_KEY is not the key');
      await change(SECOND, THIRD);
    }
    await withSite(under(onPostgres ? THIRD : SECOND), async (site) => {
      const again = await samePerson(site);
      const deposit = await again.call('POST /funds/api/payment', { requestId: 'again', amount: '100' });
      expect(deposit.reason).toBe('self-exclusion');

      // Of the six stored seeds, one has a shoot-out open on it.
      const secret = await site.query(`select id, state from player_seeds where state <> 'revealed'`);
      expect(secret).toEqual([{ id: 3, state: 'retired' }]);
      expect((await seedsOf(site.services, site.services.db, 6)).active.id).toBeGreaterThan(6);
    });
  });

  test.runIf(onPostgres)('stops a process that was cut off while it happened', () =>
    withSite(under(THIRD, { LOG_LEVEL: 'silent' }), async (site) => {
      await site.query(`update installation set value = value || '{"check": "another"}' where name = 'secret-key'`);
      await expect.poll(() => fetch(`${site.url}/healthz`).catch(() => 'closed')).toBe('closed');
    }),
  );
});
