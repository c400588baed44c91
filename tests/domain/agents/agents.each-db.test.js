import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { bookAllCommission } from '~/domain/agents/commission';
import { joinAgent, setAgentRates } from '~/domain/agents/programme';
import { withCommission } from '~/rules/commission';
import { browserOf } from '../../support/browser';
import { lastCode, staffOf } from '../../support/money';
import { member, rule, skipDays, stake, VOID, withBonus } from '../../support/promotions';
import { openSite, played } from '../../support/site';

const site = await openSite();
const report = async (agent) => (await agent.post('/funds/api/reportCommission')).data;

async function approvedAgent() {
  const agent = await member(site, 'ng', '0');
  await agent.post('/user/api/applyAgent');
  await (await staffOf(site)).submit('/admin/agents', { id: agent.id, intent: 'pass' });
  await agent.post('/user/api/agentLogin', { paymentPassword: agent.password });
  return { ...agent, code: (await agent.post('/user/api/queryAgentAccountCode')).data.code };
}

test('the agent’s calls need approval, and then the agent login', async () => {
  const agent = await member(site);
  const logIn = (paymentPassword) => agent.post('/user/api/agentLogin', { paymentPassword });
  await agent.post('/user/api/applyAgent');
  expect((await logIn(agent.password)).reason).toBe('not-an-agent');
  await (await staffOf(site)).submit('/admin/agents', { id: agent.id, intent: 'pass' });
  expect((await agent.post('/user/api/agentApproval')).data.channelStatus).toBe(1);
  expect((await logIn('wrong1')).reason).toBe('payment-password-wrong');
  expect((await agent.post('/user/api/playerCount')).reason).toBe('agent-login');
});

test('a player who registers by the link is the agent’s, masked, and no other agent’s', async () => {
  const [agent, other, browser] = [await approvedAgent(), await approvedAgent(), browserOf(site.url)];
  const { pathname, search } = new URL((await agent.post('/user/api/queryMarketingTools')).data.link);
  await browser.submit(pathname + search, { playerAccount: '08031234567', birthDate: '1990-01-31', terms: 'on' });
  await browser.submit('/registerCheck', { code: await lastCode(site, '8031234567') });
  expect((await browser.send('/registerSure')).html).toContain(`value="${agent.code}"`);
  await browser.submit('/registerSure', { password: 'secret12', referral: agent.code });
  await site.quiet();
  const listOf = async (who) => (await who.post('/funds/api/selectAgentStakeList')).data.list;
  expect(await listOf(agent)).toMatchObject([{ masked: expect.not.stringContaining('1234') }]);
  expect(await listOf(other)).toEqual([]);
});

test('commission is earned when the week ends, transferred once, and corrected with a result', async () => {
  const [agent, player] = [await approvedAgent(), await member(site, 'ng', '20000')];
  await joinAgent(site.services, player, agent.code);
  const { match } = await stake(site, player, '10000');
  await stake(site, player, '5000', VOID);
  expect((await report(agent)).earned).toBe('0.00');
  await skipDays(site, 7);
  await Promise.all([1, 2].map(() => bookAllCommission(site.services)));
  expect((await report(agent)).available).toBe('2600.00');

  const transfer = (amount) => agent.post('/funds/api/transferAgent', { amount, paymentPassword: agent.password });
  const replies = await Promise.all([transfer('2000'), transfer('2000')]);
  expect([replies.filter(({ code }) => code === 0).length, await agent.balance()]).toEqual([1, '2000.00']);

  await site.finish(match, played(1, 0));
  await site.quiet();
  expect(await report(agent)).toMatchObject({ earned: '100.00', available: '-1900.00' });
  expect((await transfer('1')).reason).toBe('amount-too-high');
  await site.settled();
});

describe('a week', () => {
  const closedWeeks = async (agent) => (await report(agent)).weeks.filter(({ isClosed }) => isClosed);

  /** Moves on to Tuesday, so that what follows falls in one week. */
  async function nextWeek() {
    await skipDays(site, 7 - ((site.services.clock.now().getUTCDay() + 5) % 7));
    await bookAllCommission(site.services);
  }

  async function agentOf(player) {
    const agent = await approvedAgent();
    await joinAgent(site.services, player, agent.code);
    return agent;
  }

  beforeEach(nextWeek);
  afterEach(site.settled);

  test('earns nothing on a player until they are verified, and never on the agent’s own account', async () => {
    const [own, other] = [await member(site, 'ng', '10000'), await member(site, 'ng', '1000')];
    const agent = await agentOf(own);
    await joinAgent(site.services, other, agent.code);
    await site.query(`update players set verified_at = null where id in (${own.id}, ${other.id})`);
    await stake(site, own, '10000');
    await stake(site, other, '1000');
    await nextWeek();
    expect((await report(agent)).earned).toBe('0.00');

    await site.query(`update players set verified_at = created_at where id in (${own.id}, ${other.id})`);
    await site.query(`update players set person_key = 'one person' where id in (${own.id}, ${agent.id})`);
    expect(await report(agent)).toMatchObject({
      earned: '260.00',
      weeks: [{ isClosed: false, late: [{ revenue: '1000.00', revenueCommission: '250.00' }] }],
    });
  });

  test('stays as it closed when its coupon is used later, or its result is corrected', async () => {
    const player = await member(site, 'ng', '20000');
    const agent = await agentOf(player);
    const { match } = await stake(site, player, '10000');
    await skipDays(site, 4);
    const couponId = (await player.post('/coupon/signIn/api/signIn')).data.id;
    await nextWeek();
    const [closed] = await closedWeeks(agent);
    await stake(site, player, '250', played(0, 1), { couponId });
    expect((await report(agent)).weeks).toMatchObject([closed, { bonuses: '50.00', late: [] }]);

    await rule(site, [match, VOID]);
    const late = [
      { week: closed.week, revenue: '-10000.00', revenueCommission: '-2500.00', stakeCommission: '-100.00' },
    ];
    expect(await report(agent)).toMatchObject({ earned: '0.00', weeks: [closed, { late }] });
    await nextWeek();
    await rule(site, [match, played(0, 1)]);
    expect(await report(agent)).toMatchObject({
      earned: '2652.00',
      weeks: [closed, { isClosed: true, late }, { late: [{ week: closed.week, revenue: '10000.00' }] }],
    });
  });

  test('is not charged for a bonus, or for winnings, that the player never got', async () => {
    const [player, payer] = [await withBonus(site, 0, 1000), await member(site, 'ng', '10000')];
    const agent = await agentOf(player);
    await joinAgent(site.services, payer, agent.code);
    const match = await site.fixture();
    await player.ticket([match.pick('1x2', 'home')], '600');
    await skipDays(site, 14);
    await site.finish(match, played(1, 0));
    await stake(site, payer, '10000');
    await nextWeek();
    expect((await report(agent)).earned).toBe('2600.00');
  });

  test('keeps the rates that it began with', async () => {
    const player = await member(site, 'ng', '20000');
    const agent = await agentOf(player);
    await stake(site, player, '10000');
    await setAgentRates(site.services, agent.id, { revenue: '0.1', stakes: '0' });
    await nextWeek();
    await stake(site, player, '10000');
    await nextWeek();
    expect((await closedWeeks(agent)).map((week) => week.revenueCommission)).toEqual(['2500.00', '1000.00']);
  });
});

test('bonuses come off revenue, and a loss is carried forward', () => {
  const week = (revenue, bonuses) => ({ revenue, bonuses, sportsStakes: 0 });
  const paid = withCommission([week(-1000, 0), week(600, 100), week(900, 0)], () => ({
    revenue: '0.25',
    stakes: '0.01',
  }));
  expect(paid.map(({ revenueCommission, carried }) => [revenueCommission, carried])).toEqual([
    [0, 1000],
    [0, 500],
    [100, 0],
  ]);
});
