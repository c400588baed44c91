import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { renewSandboxCampaigns } from '~/domain/promotions/campaigns';
import { closeCampaigns } from '~/domain/promotions/contests';
import { changeCampaign, findCampaign } from '~/domain/promotions/management';
import { reactToFacts } from '~/domain/promotions/reactions';
import { DAY, member, rule, stake, VOID } from '../../support/promotions';
import { openSite, played } from '../../support/site';

const site = await openSite();
const LOST = played(0, 1);
const wallet = async (player) => [await player.balance(), await player.bonus()].map(Number);
const running = (kind) =>
  `kind = '${kind}' and country = 'ng' and ends_at > '${site.services.clock.now().toISOString()}'`;
const setFigure = (kind, path, value) =>
  site.query(
    `update campaigns set settings = jsonb_set(settings, '{${path}}', '${JSON.stringify(value)}') where ${running(kind)}`,
  );

async function endContests() {
  await site.skip(8 * DAY);
  await closeCampaigns(site.services);
  await renewSandboxCampaigns(site.services);
}

afterEach(site.settled);

describe('a contest', () => {
  beforeEach(endContests);
  const lastDraw = async () => (await site.call('POST /worldcup/un/btask/config')).data.lastDraw;

  test('follows what is settled or voided during a break that ends before the draw', async () => {
    const [voided, settled] = [await member(site, 'ng', '60000'), await member(site, 'ng', '20000')];
    const { match } = await stake(site, voided, '60000');
    const open = await site.fixture();
    await settled.ticket([open.pick('1x2', 'home')], '20000');
    for (const player of [voided, settled]) await player.post('/user/api/takeBreak', { days: 1 });
    await rule(site, [match, VOID]);
    await site.finish(open, LOST);
    await site.quiet();
    await endContests();
    expect((await lastDraw()).numbers).toHaveLength(1);
    expect([await voided.balance(), await settled.balance()]).toEqual(['60000.00', '15000000.00']);
  });

  test('is decided on the tickets, although the job that counts a void is behind', async () => {
    const player = await member(site, 'ng', '20000');
    const { match } = await stake(site, player, '20000');
    const [counted] = await site.query(
      `select to_jsonb(s)::text as row from settled_stakes s where player_id = ${player.id}`,
    );
    await rule(site, [match, VOID]);
    await site.query(`delete from settled_stakes where player_id = ${player.id}`);
    await site.query(
      `insert into settled_stakes select * from jsonb_populate_record(null::settled_stakes, '${counted.row}')`,
    );
    await endContests();
    expect(await wallet(player)).toEqual([20_000, 0]);
  });

  test('gives no prize and no place to a locked or closed account, or to a player on a break', async () => {
    await setFigure('rebate', 'places', 1);
    const barred = await Promise.all([1, 2, 3].map(() => member(site, 'ng', '100000')));
    const small = await member(site, 'ng', '20000');
    await stake(site, barred, '100000');
    await stake(site, small, '20000');
    await barred[0].post('/user/api/takeBreak', { days: 183 });
    await site.query(`update players set locked_as = 'locked' where id = ${barred[1].id}`);
    await site.query(`update players set locked_as = 'closed' where id = ${barred[2].id}`);
    await endContests();
    expect((await lastDraw()).numbers).toHaveLength(1);
    expect(await wallet(small)).toEqual([15_000_000, 200]);
  });

  test('has its rebate follow a bet that is voided after it was paid', async () => {
    const player = await member(site, 'ng', '15000');
    const [first, second] = [await stake(site, player, '10000'), await stake(site, player, '5000')];
    await endContests();
    const bonuses = [];
    for (const change of [
      [first.match, VOID],
      [second.match, VOID],
      [first.match, LOST],
    ]) {
      await rule(site, change);
      bonuses.push(await player.bonus());
    }
    expect(bonuses).toEqual(['50.00', '0.00', '100.00']);
  });

  test('cannot have its terms cut once a bet has been placed, but can be improved or ended', async () => {
    const [{ id }] = await site.query(`select id from campaigns where ${running('rebate')}`);
    const { budget, endsAt, settings } = await findCampaign(site.services.db, id);
    const change = async (what) => (await changeCampaign(site.services, id, what)).code ?? 'ok';
    expect(await change({ settings: { ...settings, places: 50 } })).toBe('ok');
    await (await member(site)).ticket([(await site.fixture()).pick('1x2', 'home')], '100');
    expect([
      await change({ settings: { ...settings, rate: '0.001' } }),
      await change({ budget: budget - 1 }),
      await change({ endsAt: new Date(+endsAt + DAY) }),
      await change({ budget: budget + 1, endsAt }),
      await change({ endsAt: site.services.clock.now() }),
    ]).toEqual(['campaign-under-way', 'campaign-cut', 'campaign-cut', 'ok', 'ok']);
  });
});

describe('a reward goes with the stake that earned it, and comes back with it', () => {
  async function invited() {
    const [owner, friend] = [await member(site, 'ng', '2500'), await member(site)];
    const referral = { code: (await owner.post('/share/api/joinShare')).data.shareCode, channel: 'link' };
    await reactToFacts(site.services, [
      { playerId: friend.id, key: 'registered', content: { kind: 'registered', referral } },
    ]);
    await friend.deposit('100');
    return { owner, friend, ...(await stake(site, friend, '100')) };
  }

  test('an invitation’s bonus, even once it is cash', async () => {
    const { owner, friend, match } = await invited();
    await stake(site, owner, '2500', played(1, 0));
    expect(await wallet(owner)).toEqual([5500, 0]);
    await rule(site, [match, VOID]);
    expect(await wallet(owner)).toEqual([5000, 0]);
    await stake(site, friend, '100');
    expect(await wallet(owner)).toEqual([5500, 0]);
  });

  test('the bonus for friends’ help', async () => {
    await setFigure('friend-help', 'helpers', 1);
    const { owner, match } = await invited();
    expect(await owner.bonus()).toBe('10500.00');
    await rule(site, [match, VOID]);
    expect(await owner.bonus()).toBe('0.00');
    await rule(site, [match, LOST]);
    expect(await owner.bonus()).toBe('10500.00');
  });

  test('a VIP’s offer and bonus', async () => {
    const [early, late] = [await member(site, 'ng', '500000'), await member(site, 'ng', '500000')];
    const { match } = await stake(site, [early, late], '500000');
    await early.deposit('1000');
    await rule(site, [match, VOID]);
    await late.deposit('1000');
    expect([await early.bonus(), await late.bonus()]).toEqual(['0.00', '0.00']);
    await rule(site, [match, LOST]);
    expect(await early.bonus()).toBe('200.00');
  });

  test('a task’s prize, without a second draw', async () => {
    await setFigure('tasks', 'prizes,senior', [{ gift: { cash: 700_00 }, weight: 1, stock: 5 }]);
    const player = await member(site, 'ng', '100000');
    const draw = () => player.post('/coupon/api/mtask/lucky', { awardType: 2 });
    const { match } = await stake(site, player, '100000');
    await draw();
    await rule(site, [match, VOID]);
    expect(await player.balance()).toBe('100000.00');
    await stake(site, player, '100000');
    expect([await player.balance(), (await draw()).reason]).toEqual(['700.00', 'no-draws']);
  });
});
