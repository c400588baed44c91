import { describe, expect, test } from 'vitest';
import { expireRewards } from '~/domain/promotions/rewards';
import { browserOf } from '../../support/browser';
import { member, rule, skipDays, stake, VOID, withBonus } from '../../support/promotions';
import { market, oneXTwo, openSite, played } from '../../support/site';

const site = await openSite();
const [WON, LOST] = [played(1, 0), played(0, 1)];
const wallet = async (player) => [await player.balance(), await player.bonus()].map(Number);
const wagered = async (player) =>
  (await player.post('/funds/api/userRedPacketAndAccountInfo')).data.list.map((bonus) => Number(bonus.wagered));

describe('undoing a settlement leaves a player where they would have been without it', () => {
  const RESULTS = { won: WON, lost: LOST, void: VOID };
  const NAMES = Object.keys(RESULTS);
  // Each player stakes all of their cash and a bonus of 1,000 at 2.00. Beside a stake that wagers the bonus, and one
  // that is too small, a third player wagers it on another ticket. These are [cash, bonus] by the last result alone.
  const CASH = { alone: 5000, short: 1000, elsewhere: 1000 };
  const RUNNING = {
    alone: { won: [12_000, 0], lost: [0, 0], void: [5000, 1000] },
    short: { won: [2000, 2000], lost: [0, 0], void: [1000, 1000] },
    elsewhere: { won: [4000, 0], lost: [0, 0], void: [2000, 0] },
  };

  test('in every order of three results, before and after the bonus expires', async () => {
    const orders = NAMES.flatMap((a) => NAMES.flatMap((b) => NAMES.map((c) => [a, b, c]))).filter(
      ([a, b, c]) => a !== b && b !== c,
    );
    const other = await site.fixture();
    const cases = [];
    for (const order of orders) {
      const match = await site.fixture();
      const players = {};
      for (const [kind, cash] of Object.entries(CASH)) {
        const player = (players[kind] = await withBonus(site, cash + (kind === 'elsewhere' ? 5000 : 0), 1000));
        if (kind === 'elsewhere') await player.ticket([other.pick('1x2', 'home')], '5000');
        await player.ticket([match.pick('1x2', 'home')], String(cash + 1000));
      }
      cases.push({ order, match, players });
    }
    await site.finish(other, LOST);

    for (const step of [0, 1, 2]) {
      if (step === 2) await skipDays(site, 14);
      await rule(site, ...cases.map(({ match, order }) => [match, RESULTS[order[step]]]));
      for (const { order, players } of cases)
        for (const [kind, player] of Object.entries(players)) {
          const [cash, bonus] = RUNNING[kind][order[step]];
          const where = `${kind}: ${order.slice(0, step + 1)}`;
          expect.soft(await wallet(player), where).toEqual([cash, step === 2 ? 0 : bonus]);
        }
    }
  }, 120_000);

  test('when staff void a taxed win that turned the bonus into cash', async () => {
    const player = await withBonus(site, 5000, 1000, 'ke');
    const { tickets } = await stake(site, player, '6000', WON);
    expect(await wallet(player)).toEqual([10_046.52, 0]);
    await site.operator('/void', { ticketId: tickets[0], reason: 'Placed late' });
    await site.quiet();
    expect(await wallet(player)).toEqual([5000, 1000]);
    const [last] = await site.query(
      `select content from messages where player_id = ${player.id} and content->>'kind' like 'bonus%' order by id desc`,
    );
    expect(last.content).toEqual({ kind: 'bonus-reopened', amount: 1000_00, campaign: 'goodwill' });
  });

  test.each([
    ['lost', LOST, 0],
    ['won', WON, 2000],
  ])('when bonus winnings were staked again, and %s: there is no cash debt', async (_, result, bonus) => {
    const player = await withBonus(site, 0, 1000);
    const { match } = await stake(site, player, '1000', WON);
    const next = await site.fixture();
    await player.ticket([next.pick('1x2', 'home')], '2000');
    await rule(site, [match, LOST]);
    expect(await wallet(player)).toEqual([0, 0]);
    await site.finish(next, result);
    expect(await wallet(player)).toEqual([0, bonus]);
  });

  test('when bets were settled while the bonus was wrongly cash: they wager it', async () => {
    const player = await withBonus(site, 20_000, 1000);
    const { match } = await stake(site, player, '5000');
    await stake(site, player, '3000');
    await rule(site, [match, VOID]);
    expect([await wallet(player), await wagered(player)]).toEqual([[17_000, 1000], [3000]]);
  });

  test('when a coupon’s void is corrected, and then restored', async () => {
    const player = await member(site);
    const couponId = (await player.post('/coupon/signIn/api/signIn')).data.id;
    const { match } = await stake(site, player, '250', VOID, { couponId });
    await rule(site, [match, LOST]);
    await expireRewards(site.services);
    expect(await player.coupons()).toEqual([]);
    await rule(site, [match, VOID]);
    expect([await player.balance(), await player.coupons()]).toMatchObject(['1000.00', [{ faceValue: '50.00' }]]);
    await site.settled();
  });
});

test('both sides of a match, in two markets, do not wager a bonus together', async () => {
  const player = await withBonus(site, 5000, 1000);
  const match = await site.fixture({
    markets: [oneXTwo('2.00', '3.40', '3.60'), market('asian-handicap', -0.5, { home: '1.90', away: '1.90' })],
  });
  await player.ticket([match.pick('1x2', 'home')], '2500');
  await player.ticket([match.pick('asian-handicap', 'away')], '2500');
  await site.finish(match, WON);
  await site.quiet();
  expect([await wallet(player), await wagered(player)]).toEqual([[5000, 1000], [2500]]);
});

test('a bonus that has been lost does not take the wagering of the next', async () => {
  const player = await withBonus(site, 0, 1000);
  await stake(site, player, '1000');
  await player.giveBonus(100);
  await stake(site, player, '100', WON);
  expect(await wagered(player)).toEqual([100, 1000]);
});

test('a ticket whose bonus has expired shows what reached the wallet, and why', async () => {
  const [player, match, browser] = [await withBonus(site, 500, 1000), await site.fixture(), browserOf(site.url)];
  const id = await player.ticket([match.pick('1x2', 'home')], '1500');
  await skipDays(site, 14);
  await browser.logIn(player);
  const whileOpen = (await browser.send(`/ticketDetail?id=${id}`)).html;
  expect(whileOpen).toMatch(/Lost with its bonus.{0,40}₦2,000.{0,80}Potential return.{0,40}₦1,000/);

  await site.finish(match, WON);
  expect([await wallet(player), (await player.view(id)).payout]).toEqual([[1000, 0], '1000.00']);
  expect((await browser.send(`/ticketDetail?id=${id}`)).html).toMatch(/Lost with its bonus.{0,40}₦2,000/);
});
