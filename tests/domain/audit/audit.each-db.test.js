import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { audit } from '~/domain/audit';
import { HOUR, market, oneXTwo, openSite, played } from '../../support/site.js';
import { withBonus } from '../../support/promotions.js';
import { seededRandom } from '../../support/random.js';

const site = await openSite();

/** The audit's findings with the damage in place, which is then undone. */
async function findingsAfter(...damage) {
  let problems;
  const undone = site.services.db.transaction(async (tx) => {
    await tx.execute(sql`set local session_replication_role = replica`);
    for (const statement of damage) await tx.execute(sql.raw(statement));
    ({ problems } = await audit(tx));
    tx.rollback();
  });
  await expect(undone).rejects.toThrow('Rollback');
  return problems.join('\n');
}

test('the books balance after a seeded run of bets, cashouts, results and corrections', async () => {
  const { below, choose } = seededRandom(2030);
  const players = await Promise.all(['ng', 'ng', 'ke', 'ke'].map((country) => site.player(country, '20000')));
  const line = (type, at, ...keys) =>
    market(type, at, Object.fromEntries(keys.map((key) => [key, `1.${80 + below(15)}`])));
  const prices = () => [
    oneXTwo(`2.${10 + below(30)}`, '3.10', '3.05'),
    line('total', 2.25, 'over', 'under'),
    line('asian-handicap', -0.75, 'home', 'away'),
  ];
  const tickets = [];
  const finished = [];

  for (let round = 0; round < 3; round++) {
    const matches = [];
    while (matches.length < 5) matches.push(await site.fixture({ markets: prices() }));

    async function bet() {
      const player = choose(players);
      const legs = matches
        .filter((_, index) => index === 0 || below(2))
        .map(({ markets }) => {
          const { id, odds } = choose(choose(markets).outcomes);
          return { outcomeId: id, odds };
        });
      const system = legs.length > 2 && below(2) ? { type: 'system', sizes: [1, 2] } : {};
      tickets.push({ player, id: await player.ticket(legs, `${20 + below(60)}.${below(10)}7`, system) });
    }
    async function cashOut() {
      const [{ player, id }, part] = [choose(tickets), below(2) ? { stake: '20' } : {}];
      const { data } = await player.call('GET /sbt/api/t/cashout', { id });
      if (data) await player.call('POST /sbt/api/t/cashout', { ...data, ...part });
    }
    const correct = () => site.feed({ key: choose(finished).key, result: played(below(4), below(3)) });
    const reprice = () => site.feed({ key: choose(matches).key, prices: { markets: prices(), unlisted: 'keep' } });

    await bet();
    const moves = [bet, bet, bet, cashOut, cashOut, reprice, ...(round > 0 ? [correct] : [])];
    for (let burst = 0; burst < 10; burst++) await Promise.all(Array.from({ length: 8 }, () => choose(moves)()));
    await site.skip(2 * HOUR);
    await site.feed(...matches.map(({ key }) => ({ key, result: played(below(4), below(3)) })));
    finished.push(...matches);
  }

  await site.settled();
  const kinds = (await site.query('select distinct kind from transfers')).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['stake', 'payout', 'cashout', 'reversal']));
  expect(await site.query(`select id from tickets where status = 'open'`)).toEqual([]);
});

const aWin = `(select min(id) from tickets where status = 'won')`;
const transferOf = (kind) => `(select min(id) from transfers where kind = '${kind}')`;

test.each([
  [
    'an entry',
    `update entries set amount = amount + 1 where account = 'stakes' and transfer_id = ${transferOf('stake')}`,
    /entries sum to 1, not zero/,
  ],
  ['a balance', 'update wallets set cash = cash + 1 where player_id = 1', /Player 1 has cash/],
  [
    'a running balance',
    `update transfers set cash_after = 7 where id = ${transferOf('stake')}`,
    /shows a balance of 7/,
  ],
  ['a stake', `update tickets set stake = stake + 1 where id = ${aWin}`, /but was debited/],
  ['a payout', `update tickets set payout = payout + 1 where id = ${aWin}`, /does not agree with its settlement/],
  ['a decision', `update tickets set decision = decision || '{"net": 1}' where id = ${aWin}`, /should have paid/],
  ['a status', `update tickets set status = 'lost' where id = ${aWin}`, /does not agree with its settlement/],
  ['a lost ticket', `delete from tickets where id = ${aWin}`, /which its player does not have/],
])('the audit catches damage to %s', async (_, damage, finding) => {
  expect(await findingsAfter(damage)).toMatch(finding);
});

const aPart = `(select max(id) from tickets where status = 'won' and cashouts <> '[]')`;
const lowCap = `update tickets set terms = terms || '{"maxPayout": 100}' where id = ${aPart}`;

test('the audit catches a cashout, and a win after one, that passed their share of the payout cap', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  const { data } = await player.call('GET /sbt/api/t/cashout', { id });
  await player.call('POST /sbt/api/t/cashout', { ...data, stake: '50' });
  await site.finish(match, played(1, 0));

  const findings = await findingsAfter(lowCap);
  expect(findings).toMatch(/was cashed out for \d+, which is more than its share of the payout cap/);
  expect(findings).toMatch(/won \d+ after a cashout/);
});

test('what an earlier release overpaid does not fail it', async () => {
  const upgraded = `insert into installation select 'rules-audited-after', jsonb_build_object('id', max(id)) from transfers`;
  expect(await findingsAfter(lowCap, upgraded)).toBe('');
});

describe('with a bonus that two tickets have staked', () => {
  test('the books are in order', async () => {
    const [player, match] = [await withBonus(site, '0', '1000'), await site.fixture()];
    for (const side of ['home', 'away']) await player.ticket([match.pick('1x2', side)], '400');
    await site.finish(match, played(1, 0));
    await site.quiet();
    expect(await findingsAfter()).toBe('');
  });

  test.each([
    [
      'wagering on both sides of a match',
      `update settled_stakes set is_first_on_match = true, bonus_id = (select max(bonus_id) from settled_stakes)`,
      /both wagered a bonus on one match/,
    ],
    [
      'a payout that nobody got',
      `update tickets set payout = payout + 1 where bonus_stakes <> '[]'`,
      /reached the wallet/,
    ],
    [
      'a bonus that is not what it is worth',
      `update rewards set worth = worth + 1 where kind = 'bonus'`,
      /holds a bonus of/,
    ],
    [
      'a promotion that left a debt',
      `update transfers set kind = 'gift-reversed', cash_after = -5 where id = ${transferOf('gift')}`,
      /left a debt of 5/,
    ],
    [
      'an agent’s week that was never booked',
      `with agent as (insert into agents (player_id, status, code, rates, applied_at, closed_until)
        values (1, 'approved', 'A', '{}', now(), '2030-08-05') returning player_id)
      insert into agent_weeks select player_id, '2030-07-29', '2030-07-29', '{"revenueCommission": 7, "stakeCommission": 0}' from agent`,
      /their weeks come to 7/,
    ],
  ])('the audit catches %s', async (_, damage, finding) => {
    expect(await findingsAfter(damage)).toMatch(finding);
  });
});

test.each([
  ['update entries set amount = 1', /append-only/],
  ['delete from transfers', /append-only/],
  ['truncate entries', /append-only/],
  [`insert into entries values (${transferOf('stake')}, 'rewards', 5)`, /sum to zero/],
])('the database refuses %s', async (statement, message) => {
  await expect(site.query(statement)).rejects.toMatchObject({ cause: { message: expect.stringMatching(message) } });
});
