import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '~/platform/database/open';
import { inTransaction } from '~/platform/database/queries';
import { openJobs } from '~/platform/jobs';
import { createLog } from '~/platform/log';
import { failedJobs } from '~/platform/job-store';
import { runIfDue } from '~/platform/routines';
import { readSettings } from '~/platform/settings';
import { ADMIN_TOKEN } from '../support/client';
import { emptyDatabase, openSite } from '../support/site';
import { staffAs } from '../support/staff';

const site = await openSite({ LOG_LEVEL: 'silent' });
const spare = readSettings(await emptyDatabase());
const [CHORE, log] = [{ name: 'chore' }, createLog('error')];

const addJob = async (columns, values) =>
  (
    await site.query(`insert into pgboss.job (name, data, ${columns})
      values ('facts-recorded', '{"facts": []}', ${values}) returning id`)
  )[0].id;
const stateOf = async (id) => (await site.query(`select state from pgboss.job where id = '${id}'`))[0]?.state;

test('a job that failed or is waiting stays, however old, until staff deal with it', async () => {
  const ages = 'state, completed_on, keep_until, start_after';
  const [failed, hopeless, waiting, done] = [
    await addJob(ages, `'failed', '2000-01-01', '2000-01-15', '2000-01-01'`),
    await addJob(ages, `'failed', '2000-01-01', '2000-01-15', '2000-01-01'`),
    await addJob(ages, `'retry', null, '2000-01-15', '2100-01-01'`),
    await addJob(ages, `'completed', '2000-01-01', '2000-01-15', '2000-01-01'`),
  ];
  await expect.poll(() => stateOf(done), { timeout: 60_000 }).toBeUndefined();
  expect(await Promise.all([failed, waiting].map(stateOf))).toEqual(['failed', 'retry']);
  const metrics = await fetch(`${site.url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  expect(await metrics.text()).toContain('uwanja_jobs{queue="facts-recorded",state="failed"} 2');

  const owner = await staffAs(site, 'owner');
  const otherTab = await owner.open('errors?show=jobs', 'discard', { id: failed });
  expect(await owner.act('errors?show=jobs', 'retry', { id: failed })).toBeNull();
  await expect.poll(() => stateOf(failed)).toBe('completed');
  expect((await otherTab.send()).text).toContain('already been dealt with');
  const asked = await (await owner.open('errors?show=jobs', 'discard', { id: hopeless })).send();
  expect([asked.text, await stateOf(hopeless)]).toEqual([expect.stringContaining('will never be done'), 'failed']);
  await asked.send({ confirmed: asked.question });
  expect(await stateOf(hopeless)).toBeUndefined();
});

test('a queue that cannot be read is reported', async () => {
  await site.query('alter table pgboss.job rename priority to broken');
  onTestFinished(() => site.query('alter table pgboss.job rename broken to priority'));
  await expect
    .poll(() =>
      site.query(`select from fault_groups where title = 'The job queue failed' and message like '%priority%'`),
    )
    .toHaveLength(1);
});

test.each([
  ['an outage cuts short is made up at once', '57P01', 2],
  ['fails by its own fault waits for its next turn', '22012', 1],
])('a routine that %s', async (name, code, runs) => {
  const run = vi.fn().mockRejectedValueOnce(Object.assign(new Error('It failed'), { code }));
  const tryIt = () => runIfDue(site.services.db, { name, everySeconds: 3600, run });
  await expect(tryIt()).rejects.toThrow('It failed');
  await tryIt().then(tryIt);
  expect(run).toHaveBeenCalledTimes(runs);
});

test('an upgrade brings back the unfinished jobs that the first release had put away', async () => {
  const before = await openDatabase(spare, log, { migrations: 2 });
  await openJobs(before, [CHORE], log);
  await before.query(`insert into pgboss.archive select gen_random_uuid(), 'chore', 0, '{}', state::pgboss.job_state, 12, 12, 2,
      true, now(), now(), null, null, '5 minutes', now(), null, now(), jsonb_build_object('message', state), null, 'standard'
    from unnest(array['completed', 'created', 'failed']) as state`);
  await before.close();

  const { db, close } = await openDatabase(spare, log);
  const { items } = await failedJobs(db, { page: 1, size: 10 }).finally(close);
  expect(items.map(({ cause }) => cause).sort()).toEqual(['created', 'failed']);
});

test('a long job keeps its lease, and one whose worker has gone is taken back', async () => {
  const database = await openDatabase(spare, log);
  const jobs = await openJobs(database, [CHORE], log);
  let finishChore;
  const chore = new Promise((resolve) => (finishChore = resolve));
  onTestFinished(() => Promise.resolve(finishChore()).then(jobs.finish).finally(database.close));
  const rows = async (query) => (await database.query(query)).rows;
  const send = (name) => inTransaction(database.db, (tx) => jobs.send(tx, CHORE, { name }));

  await send('long');
  jobs.work(CHORE, () => chore);
  await expect.poll(() => rows(`select from pgboss.job where state = 'active'`)).toHaveLength(1);
  await send('abandoned');
  await rows(`update pgboss.job set state = 'active', started_on = now() - interval '20 seconds' where data ? 'name'`);
  await expect
    .poll(() => rows(`select from pgboss.job where state = 'active' and started_on > now() - interval '5 seconds'`))
    .toHaveLength(1);
  await jobs.tidy();
  expect(await rows(`select data ->> 'name' as name, state from pgboss.job where data ? 'name' order by 1`)).toEqual([
    { name: 'abandoned', state: 'retry' },
    { name: 'long', state: 'active' },
  ]);
});

test('a batch gives way to an urgent job', async () => {
  const [URGENT, BATCHED] = [{ name: 'urgent', isUrgent: true }, { name: 'batched' }];
  const database = await openDatabase(spare, log);
  const jobs = await openJobs(database, [URGENT, BATCHED], log);
  let finishUrgent;
  const urgent = new Promise((resolve) => (finishUrgent = resolve));
  onTestFinished(() => Promise.resolve(finishUrgent()).then(jobs.finish).finally(database.close));
  const done = [];
  async function sendAndSeeTaken(job) {
    await inTransaction(database.db, (tx) => jobs.send(tx, job, {}));
    const taken = `select from pgboss.job where name = '${job.name}' and state >= 'active'`;
    await expect.poll(async () => (await database.query(taken)).rows).toHaveLength(1);
  }

  jobs.work(URGENT, () => urgent.then(() => done.push('urgent')));
  jobs.workInBatches(BATCHED, { itemsOf: () => [1], ownerOf: () => 1, handle: async () => done.push('batch') });
  await sendAndSeeTaken(URGENT);
  await sendAndSeeTaken(BATCHED);
  finishUrgent();
  await expect.poll(() => done).toEqual(['urgent', 'batch']);
});
