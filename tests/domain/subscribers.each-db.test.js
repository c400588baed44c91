import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { recordFacts } from '~/domain/facts';
import { loadBackup } from '~/platform/database/backup';
import { openDatabase } from '~/platform/database/open';
import { inTransaction } from '~/platform/database/queries';
import { openJobs } from '~/platform/jobs';
import { createLog } from '~/platform/log';
import { readSettings } from '~/platform/settings';
import { JOBS } from '~/server/services';
import { hostSite } from '../support/hosting';
import { member } from '../support/promotions';
import { emptyDatabase } from '../support/site';
import { staffAs } from '../support/staff';

/** The database of a 0.1.0 site whose four jobs of facts are unfinished, each in another state. */
async function releasedDatabase() {
  const [environment, log] = [await emptyDatabase(), createLog('error')];
  const file = join((await emptyDatabase()).DATA_DIR, 'backup.gz');
  const text = readFileSync('tests/stored/0.1.0-facts.txt', 'utf8').replace(/"offsetMs": \d+/, '"offsetMs": -1e13');
  writeFileSync(file, gzipSync(text));
  const database = await openDatabase(readSettings(environment), log, { migrations: 0 });
  const jobs = await openJobs(database, JOBS, log);
  await inTransaction(database.db, (tx) =>
    loadBackup(tx, { file }, { requeue: ({ name, data }) => jobs.send(tx, { name }, data) }),
  );
  for (const [state, holding] of Object.entries({ failed: 'ticket-won', active: 'deposit-paid', retry: 'registered' }))
    await database.query(`update pgboss.job set state = '${state}', retry_count = retry_limit, started_on = now(),
      start_after = now() + interval '1 hour' where data::text like '%${holding}%'`);
  await database.close();
  return environment;
}

const site = await hostSite(
  { ...(await releasedDatabase()), CLOCK_START: '2030-08-03T01:00:00Z', LOG_LEVEL: 'silent' },
  expect,
);
afterAll(site.stop);
const owner = await staffAs(site, 'owner');

const column = async (query) => (await site.query(query)).map((row) => Object.values(row)[0]);
const record = (...facts) => inTransaction(site.services.db, (tx) => recordFacts(site.services, tx, facts));
const unfinished = () => site.query(`select name, state, data from pgboss.job where state <> 'completed'`);
const registered = ({ id }) => ({ playerId: id, key: 'registered', content: { kind: 'registered' } });
const told = ({ id }) => ({ playerId: id, key: 'hello', content: { kind: 'staff-message', text: 'Hello' } });
const countsIn = (table, players) =>
  Promise.all(
    players.map(async ({ id }) => (await column(`select count(*) from ${table} where player_id = ${id}`))[0]),
  );

/** The table refuses these players' new rows. Gives the function that mends it. */
async function breakTable(table, players) {
  const ids = players.map(({ id }) => id).join();
  await site.query(`alter table ${table} add constraint broken check (player_id not in (${ids})) not valid`);
  const mend = () => site.query(`alter table ${table} drop constraint if exists broken`);
  onTestFinished(mend);
  return mend;
}

/** Brings the jobs that wait to be tried again to their last try, and waits for that. */
async function useUpTries() {
  await site.query(
    `update pgboss.job set retry_count = retry_limit - 1, started_on = now(), start_after = now() where state = 'retry'`,
  );
  await site.quiet();
}

test('the facts that a release left waiting, active or failed are each acted on once', async () => {
  await site.quiet();
  expect(await unfinished()).toEqual([]);
  expect(await column(`select player_id || ' ' || (content ->> 'kind') from messages order by 1`)).toEqual([
    '3 bonus-given',
    '3 deposit-paid',
    '3 ticket-won',
    '4 ticket-won',
    '5 ticket-won',
  ]);
  expect(await column('select player_id from settled_stakes order by 1')).toEqual([3, 4, 4, 5]);
  expect(await site.query('select player_id, kind, count(*) from rewards group by 1, 2 order by 1')).toEqual([
    { player_id: 3, kind: 'bonus', count: 1 },
    { player_id: 6, kind: 'coupon', count: 8 },
  ]);
  await site.settled();
});

test('only a subscriber that wants a fact gets a job', async () => {
  const player = await member(site);
  await site.quiet();
  await site.query('delete from pgboss.job');
  await record(told(player));
  await site.quiet();
  expect(await column('select name from pgboss.job order by 1')).toEqual(['facts-recorded', 'notify-players']);
});

test('a fault in one subscriber neither skips nor reruns another', async () => {
  const player = await member(site);
  await player.post('/funds/api/joinInRedPacketActivity');
  const mend = await breakTable('rewards', [player]);
  await site.query('delete from pgboss.job');
  await player.deposit('5000');
  const others = () =>
    site.query(`select id, name, state, retry_count, completed_on from pgboss.job
      where name in ('notify-players', 'report-deposits') and data::text like '%deposit-paid%' order by name`);
  const before = await others();
  expect(before).toMatchObject(['notify-players', 'report-deposits'].map((name) => ({ name, state: 'completed' })));
  expect(await unfinished()).toMatchObject([{ name: 'apply-promotions', state: 'retry' }]);
  expect([await countsIn('messages', [player]), await player.bonus()]).toEqual([[1], '0.00']);

  await mend();
  await useUpTries();
  expect([await others(), await unfinished(), await countsIn('rewards', [player])]).toEqual([before, [], [1]]);
});

test('one player’s fault holds up nobody else, is shown to staff, and is paid once when tried again', async () => {
  const players = [];
  while (players.length < 7) players.push(await member(site));
  const unlucky = players[2];
  const mend = await breakTable('rewards', [unlucky]);
  await record(...players.map(registered));
  await site.quiet();
  expect(await countsIn('rewards', players)).toEqual([8, 8, 0, 8, 8, 8, 8]);

  await useUpTries();
  expect(await unfinished()).toEqual([
    { name: 'apply-promotions', state: 'failed', data: { facts: [registered(unlucky)] } },
  ]);
  const page = await owner.open('errors?show=jobs', 'retry');
  expect(page.text).toMatch(
    new RegExp(`Promotions and agents.*13 tries.*Player ${unlucky.id}: their account was opened.*constraint "broken"`),
  );
  await mend();
  await page.send();
  await site.quiet();
  expect([await countsIn('rewards', players), await unfinished()]).toEqual([Array(7).fill(8), []]);
  await site.settled();
});

test('staff can try every failed job again at once', async () => {
  const players = [await member(site), await member(site)];
  const mend = await breakTable('messages', players);
  await record(...players.map(told));
  await site.quiet();
  await useUpTries();
  expect(await unfinished()).toMatchObject([{ state: 'failed' }, { state: 'failed' }]);
  await mend();
  expect(await owner.act('errors?show=jobs', 'retryAll')).toBeNull();
  await site.quiet();
  expect(await countsIn('messages', players)).toEqual([1, 1]);
});

test.each([
  ['before its correction has no pop-up', [[1], [2]], []],
  ['after its correction has no pop-up', [[2], [1]], []],
  ['again, in one batch with the correction, has one', [[1, 2, 3]], ['ticket:9:3']],
])('a win that arrives %s', async (_, batches, popUps) => {
  const { id: playerId } = await member(site);
  const factOf = (revision) => ({
    playerId,
    key: `ticket:9:${revision}`,
    content:
      revision === 2
        ? { kind: 'ticket-corrected', ticketId: 9, before: 500, after: 0 }
        : { kind: 'ticket-won', ticketId: 9, payout: 500 },
  });
  for (const revisions of batches) {
    await record(...revisions.map(factOf));
    await site.quiet();
  }
  expect(await countsIn('messages', [{ id: playerId }])).toEqual([batches.flat().length]);
  expect(await column(`select key from messages where player_id = ${playerId} and awaits_pop_up`)).toEqual(popUps);
});
