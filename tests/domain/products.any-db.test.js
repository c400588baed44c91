import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { bookCommission } from '~/domain/agents/commission';
import { agentOf, applyAsAgent, decideAgent, joinAgent } from '~/domain/agents/programme';
import { asPlayer, profileOf } from '~/domain/players/accounts';
import { setLimits } from '~/domain/protection/choices';
import { dailyReport } from '~/domain/reports/daily';
import { closeAccount, exportPlayer, playerDataParts } from '~/domain/staff/personal-data';
import { miscountedTickets } from '~/domain/stakes/recording';
import { REGISTRY } from '~/server/registry';
import { browserOf } from '../support/browser';
import { buyLine, JACKPOT_RECORD, JACKPOT_SCHEMA, settleLines } from '../support/jackpot';
import { member, skipDays, withBonus } from '../support/promotions';
import { openSite } from '../support/site';

const site = await openSite({}, { ...REGISTRY, products: { ...REGISTRY.products, jackpot: JACKPOT_RECORD } });
const { services } = site;
for (const statement of JACKPOT_SCHEMA) await site.query(statement);

async function play({ id }, stake, payout) {
  expect(await buyLine(services, id, stake)).toMatchObject({ ok: true });
  await settleLines(services, payout);
  await site.quiet();
}

test('a product that is only registered shows in the reports, and on the statement with its link', async () => {
  const [player, browser] = [await member(site), browserOf(site.url)];
  await play(player, 100_00, 30_00);
  expect((await dailyReport(services.db, 'ng', 'revenue', '2030-08-01', '2030-08-01')).rows).toEqual([
    { day: '2030-08-01', name: 'jackpot', amounts: [100_00, 30_00, 0, 70_00] },
  ]);

  await browser.logIn(player);
  expect((await browser.send('/account/transactions')).html).toMatch(/href="\/jackpot\/lines\/J12"[^>]*>Bet J12/);
  expect((await browser.send('/statement.csv')).html).toContain('Return on J12,J12,NGN,30.00');
  expect((await player.post('/funds/api/fundsDetail', { type: 'bets' })).data.list).toMatchObject([
    { reference: 'J12', amount: '-100.00' },
  ]);
});

test('its stakes are held to the loss limit', async () => {
  const player = await member(site);
  await setLimits(services, player.id, { 'loss-day': 150_00 });
  await play(player, 100_00, 0);
  expect(await buyLine(services, player.id, 100_00)).toMatchObject({ code: 'loss-limit', params: { left: 50_00 } });
});

test('they wager a bonus', async () => {
  const player = await withBonus(site, '1000', '10');
  await play(player, 500_00, 0);
  expect([await player.bonus(), await player.balance()]).toEqual(['0.00', '510.00']);
});

test('a contest can find those that have yet to be counted', async () => {
  await site.query(`delete from settled_stakes where reference = 'J12'`);
  expect(await miscountedTickets(services, 'ng', new Date(0))).toMatchObject([
    { product: 'jackpot', reference: 'J12' },
  ]);
});

test('its revenue earns an agent commission', async () => {
  const [{ id }, player] = [await member(site), await member(site)];
  await applyAsAgent(services, asPlayer(await profileOf(services.db, id)));
  await decideAgent(services, id, 'approved', 'owner');
  const agent = await agentOf(services, id);
  await joinAgent(services, player, agent.code);
  await play(player, 1000_00, 200_00);
  await skipDays(site, 7);
  expect(await bookCommission(services, agent)).toMatchObject({
    earned: 200_00,
    weeks: [{ stakes: 1000_00, sportsStakes: 0, revenue: 800_00 }],
  });
});

test('it is in the export, and an account closes only once its ticket has settled', async () => {
  const { id } = await member(site, 'ng', '100');
  await site.query(`insert into jackpot_drafts values (${id}, '1X2')`);
  await buyLine(services, id, 100_00);
  expect(await exportPlayer(services, id)).toMatchObject({
    jackpot_lines: [{ stake: 100_00 }],
    jackpot_drafts: [{ picks: '1X2' }],
  });
  expect(await closeAccount(services, id)).toMatchObject({ code: 'account-in-use' });
  expect((await site.operator('/audit')).pendingSettlements).toBe(1);

  await settleLines(services, 0);
  expect(await closeAccount(services, id)).toMatchObject({ ok: true });
  expect(await exportPlayer(services, id)).toMatchObject({ jackpot_lines: [{ status: 'lost' }], jackpot_drafts: [] });
});

test('the audit passes it, and runs its check', async () => {
  await site.settled();
  await site.query('update jackpot_lines set payout = 1 where id = 12');
  expect((await site.operator('/audit')).problems).toEqual(['Line J12 does not agree with the ledger']);
});

test('every table with a player’s id has one owner for the export and for closure', async () => {
  const found = await site.query(`
    select conrelid::regclass::text as name from pg_constraint
    where confrelid in ('players'::regclass, 'wallets'::regclass, 'agents'::regclass)
    union select table_name from information_schema.columns where table_schema = 'public' and column_name like '%player_id'`);
  const owned = playerDataParts(services.products).flatMap(({ personal = [], kept = [], internal = [] }) =>
    [...personal, ...kept, ...internal].map(getTableName),
  );
  expect(owned.sort()).toEqual(found.map(({ name }) => name).sort());
});
