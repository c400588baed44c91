// What drizzle-internals.ts, pg-internals.ts and job-store.ts assume. After an upgrade, a failure here says which to mend.
import { eq, sql } from 'drizzle-orm';
import pg from 'pg';
import PgBoss from 'pg-boss';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runForeignSql } from '~/platform/database/drizzle-internals';
import { migrateTo, migrationsApplied } from '~/platform/database/migrations';
import { openDatabase } from '~/platform/database/open';
import { isAwaitingReply, socketOf } from '~/platform/database/pg-internals';
import { prepared } from '~/platform/database/prepared';
import { inTransaction, rowsOf } from '~/platform/database/queries';
import * as store from '~/platform/job-store';
import { openJobs } from '~/platform/jobs';
import { createLog } from '~/platform/log';
import { readSettings } from '~/platform/settings';
import { storeValue } from '~/platform/stored-values';
import { installation } from '~/platform/tables';
import { queryAt } from '../../../scripts/postgres';
import { emptyDatabase, onPostgres } from '../../support/site';

const POOL_SIZE = 4;
const [CHORE, log] = [{ name: 'chore' }, createLog('silent')];
const settings = readSettings({ ...(await emptyDatabase()), DATABASE_POOL_SIZE: String(POOL_SIZE) });
const database = await openDatabase(settings, log, { migrations: 0, isServer: true });
const { db } = database;
afterAll(database.close);

const undone = (work) =>
  expect(inTransaction(db, (tx) => work(tx).then(() => Promise.reject(new Error('Undone'))))).rejects.toThrow('Undone');

describe('Drizzle', () => {
  test('migrations stop at a number, and are undone with the transaction around them', async () => {
    await undone(async (tx) => {
      await migrateTo(tx, 1);
      expect(await migrationsApplied(tx)).toBe(1);
    });
    expect(await migrationsApplied(db)).toBe(0);
  });

  test('a prepared query is built once, and runs inside whichever transaction it is given', async () => {
    await migrateTo(db);
    const build = vi.fn((handle, { name }) => handle.select().from(installation).where(eq(installation.name, name)));
    const find = prepared(build);
    expect(await find(db, { name: 'draft' })).toEqual([]);
    await undone(async (tx) => {
      await storeValue(tx, 'draft', { pages: 2 });
      expect(await find(tx, { name: 'draft' })).toEqual([{ name: 'draft', value: { pages: 2 } }]);
    });
    expect(await find(db, { name: 'draft' })).toEqual([]);
    expect(build).toHaveBeenCalledTimes(1);
  });

  test('a library’s SQL runs with its values, inside the transaction', async () => {
    await undone(async (tx) => {
      const insert = 'insert into installation (name, value) values ($1, $2) returning name';
      expect((await runForeignSql(tx, insert, ['draft', { pages: 2 }])).rows).toEqual([{ name: 'draft' }]);
    });
    expect(await db.select().from(installation).where(eq(installation.name, 'draft'))).toEqual([]);
  });
});

describe.runIf(onPostgres)('node-postgres', () => {
  test('a connection shows that it awaits a reply and how much it has read, and can be dropped', async () => {
    const client = await new pg.Client(settings.DATABASE_URL).on('error', () => undefined).connect();
    onTestFinished(() => client.end());
    const { bytesRead } = socketOf(client);
    const reply = client.query('select 1');
    expect(isAwaitingReply(client)).toBe(true);
    await reply;
    expect([isAwaitingReply(client), socketOf(client).bytesRead > bytesRead]).toEqual([false, true]);
    const dropped = client.query('select 1');
    socketOf(client).destroy(new Error('Given up'));
    await expect(dropped).rejects.toThrow('Given up');
  });

  test('a connection parses a statement once', async () => {
    const named = await db.transaction(async (tx) => {
      for (const times of [1, 2]) await tx.execute(sql`select ${times}::int as twice`);
      return rowsOf(tx, sql`select statement from pg_prepared_statements where statement like '%twice'`);
    });
    expect(named).toEqual([{ statement: 'select $1::int as twice' }]);
  });

  test('connections that fail at the start of a transaction give their places back', async () => {
    for (let lost = 0; lost < POOL_SIZE; lost++) {
      db.$client.once('acquire', (client) => socketOf(client).destroy());
      await expect(db.transaction(() => Promise.resolve())).rejects.toThrow('begin');
    }
    expect(await db.transaction((tx) => rowsOf(tx, sql`select 1 as one`))).toEqual([{ one: 1 }]);
  });

  test('one that fails in the middle of a transaction is given back once', async () => {
    const ended = db.transaction(async (tx) => {
      const [{ pid }] = await rowsOf(tx, sql`select pg_backend_pid() as pid`);
      const removed = new Promise((resolve) => db.$client.once('remove', resolve));
      await Promise.all([queryAt(settings.DATABASE_URL, `select pg_terminate_backend(${pid})`), removed]);
    });
    await expect(ended).rejects.toThrow('rollback');
  });
});

test('pg-boss’s tables hold what its API put there, and its API sees what is changed in them', async () => {
  const jobs = await openJobs(database, [CHORE], log);
  const boss = new PgBoss({ db: { executeSql: database.query } });
  // With a new schema, read job-store.ts against it, and check that jobs stored by earlier releases still migrate.
  expect(await boss.schemaVersion()).toBe(24);

  await undone((tx) => jobs.send(tx, CHORE, { task: 'never sent' }));
  const id = await boss.send('chore', { task: 'sweep' }, { retryLimit: 0 });
  expect(await store.queueHealth(db)).toMatchObject([{ queue: 'chore', waiting: 1, failed: 0 }]);

  await boss.fetch('chore');
  await boss.fail('chore', id, { message: 'No broom' });
  expect((await store.failedJobs(db, { page: 1, size: 5 })).items).toMatchObject([
    { id, queue: 'chore', data: { task: 'sweep' }, tries: 1, cause: 'No broom' },
  ]);
  expect(await rowsOf(db, await store.unfinishedJobsQuery(db))).toEqual([{ name: 'chore', data: { task: 'sweep' } }]);

  expect(await store.retryJob(db, id)).toBe(true);
  await expect.poll(() => boss.fetch('chore')).toMatchObject([{ id }]);
  await boss.fail('chore', id);
  expect([await store.discardJob(db, id), await boss.getJobById('chore', id)]).toEqual([true, null]);
});
