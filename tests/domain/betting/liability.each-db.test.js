import { afterAll, expect, test } from 'vitest';
import { tallyAllLiability } from '~/domain/betting/liability';
import { hostSite } from '../../support/hosting';
import { emptyDatabase, oneXTwo, onPostgres, played } from '../../support/site.js';
import { fillWithEmptyDatabase } from '../../support/template';

const CAP = 100_000;
const database = await emptyDatabase();
if (!onPostgres) await fillWithEmptyDatabase(database.DATA_DIR);
const site = await hostSite(database, expect);
/** Only PostgreSQL can be shared. */
const sites = onPostgres ? [site, await hostSite(database, expect)] : [site];
afterAll(() => Promise.all(sites.map(({ stop }) => stop())));

await site.query(
  `insert into rule_changes (country, by, starts_at, change) values ('ng', 'test', '2000-01-01Z', '{"liabilityCap": ${CAP * 100}}')`,
);
for (const { services } of sites) await services.house.refresh();

async function liabilityOf({ outcomeId }) {
  await tallyAllLiability(site.services);
  const [row] = await site.query(`select amount from liabilities where outcome_id = ${outcomeId}`);
  return (row?.amount ?? 0) / 100;
}

test('long multiples leave an outcome open, and weigh more as their legs win', async () => {
  const player = await site.player();
  const longShot = () => site.fixture({ markets: [oneXTwo('25.00', '9.00', '1.10')] });
  const matches = [await longShot(), await longShot(), await longShot(), await longShot()];
  const picks = matches.map(({ pick }) => pick('1x2', 'home'));
  for (let ticket = 0; ticket < 5; ticket++) await player.ticket(picks, '10', { type: 'system', sizes: [4] });
  expect(await liabilityOf(picks[0])).toBe(1250);
  expect((await player.bet([picks[0]], '10')).code).toBe(0);

  await site.finish(matches[3], played(1, 0));
  expect(await liabilityOf(picks[1])).toBe(31_250);
  await site.finish(matches[2], played(0, 1));
  expect([await liabilityOf(picks[0]), await liabilityOf(picks[1])]).toEqual([250, 0]);
});

test('a bet that would break the cap is told a stake that fits, and a cashout makes room', async () => {
  const [player, match] = [await site.player('ng', '200000'), await site.fixture()];
  const pick = match.pick('1x2', 'home');
  const id = await player.ticket([pick], '40000');
  expect(await player.bet([pick], '20000')).toMatchObject({
    reason: 'stake-over-liability',
    msg: expect.stringContaining('₦12,500'),
  });
  expect(await player.balance()).toBe('160000.00');

  const { data } = await player.call('GET /sbt/api/t/cashout', { id });
  await player.call('POST /sbt/api/t/cashout', { ...data, stake: '30000' });
  expect(await liabilityOf(pick)).toBe(20_000);
  expect((await player.bet([pick], '42500')).code).toBe(0);
  expect(await liabilityOf(pick)).toBe(105_000);
  expect((await player.bet([pick], '10')).reason).toBe('pick-unavailable');
});

test.each([
  ['large', '9000', 2, 0],
  ['small', '100', 10, 49_000],
])('a burst of %s bets stops within a tenth of the cap, while it is being tallied', async (_, stake, each, first) => {
  const match = await site.fixture();
  const pick = match.pick('1x2', 'home');
  if (first) await (await site.player('ng', String(first))).ticket([pick], String(first));
  const players = await Promise.all(
    Array.from({ length: 20 }, (_player, place) => sites[place % sites.length].player('ng', '50000')),
  );
  await Promise.all(
    players.map(async (player, place) => {
      for (let bet = 0; bet < each; bet++) {
        await player.bet([pick], stake);
        if (place === 0 && bet === 0) await tallyAllLiability(site.services);
      }
    }),
  );
  const [{ owed }] = await site.query(
    `select sum(potential_win)::bigint / 100 as owed from tickets join legs on ticket_id = id where outcome_id = ${pick.outcomeId}`,
  );
  expect(Math.abs(owed - CAP)).toBeLessThanOrEqual(CAP / 10);
  // The ceiling, and what each process may leave unwritten.
  expect(owed).toBeLessThanOrEqual(CAP * (1.05 + 0.0025 * (sites.length + 1)));
  expect(await liabilityOf(pick)).toBe(owed);
});

test.runIf(onPostgres)('a small bet does not wait for its outcome’s liability', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const pick = match.pick('1x2', 'home');
  await player.ticket([pick], '500');
  await site.services.db.transaction(async (tx) => {
    await tx.execute(`select 1 from liabilities where outcome_id = ${pick.outcomeId} for update`);
    expect((await player.bet([pick], '100')).code).toBe(0);
  });
});
