import { afterEach, expect, test } from 'vitest';
import { postTransfers } from '~/domain/wallet/ledger';
import { refusableTransaction } from '~/platform/database/queries';
import { playPayer } from '~/providers/sandbox/payer';
import { browserOf } from '../../support/browser';
import { expectBooksInOrder, lastCode, payer, register } from '../../support/money';
import { HOUR, openSite, played } from '../../support/site';

const site = await openSite();
const limit = async (player, fields) => (await player.call('POST /user/api/limits', fields)).data.limits;
afterEach(() => expectBooksInOrder(site));

async function browserFor(player) {
  const browser = browserOf(site.url);
  await browser.logIn(player);
  return browser;
}

test('a loss limit holds against simultaneous bets, is eased by returns, and rolls on', async () => {
  const [player, match] = [await site.player('ng', '10000'), await site.fixture()];
  await limit(player, { 'loss-day': '300', 'loss-week': '450' });
  const replies = await Promise.all(Array.from({ length: 10 }, () => player.bet([match.pick('1x2', 'home')], '100')));
  expect(replies.map(({ reason }) => reason).filter(Boolean)).toEqual(Array(7).fill('loss-limit'));
  await site.finish(match, played(0, 1));

  await site.skip(24 * HOUR);
  const next = await site.fixture();
  expect((await player.bet([next.pick('1x2', 'home')], '200')).msg).toBe(
    'This could pass your loss limit, which leaves ₦150.',
  );
  await player.ticket([next.pick('1x2', 'home')], '150');
  await site.finish(next, played(1, 0));
  expect((await player.bet([(await site.fixture()).pick('1x2', 'home')], '300')).code).toBe(0);
});

test('tightening is immediate, and loosening or removing waits 24 hours', async () => {
  const player = await payer(site, 'ng');
  const allows = async (amount) => (await player.deposit(amount)).code === 0;
  await limit(player, { 'deposit-day': '1000' });
  expect(await limit(player, { 'deposit-day': null })).toMatchObject({
    'deposit-day': { value: '1000.00', next: { value: null } },
  });
  expect(await limit(player, { 'deposit-day': '500' })).toEqual({ 'deposit-day': { value: '500.00', next: null } });
  await limit(player, { 'deposit-day': '2000' });
  await site.skip(23 * HOUR);
  await limit(player, { 'deposit-day': '2000' });
  expect(await allows('501')).toBe(false);
  await site.skip(HOUR);
  expect([await allows('2001'), await allows('2000')]).toEqual([false, true]);
});

test('checkouts that are opened now and paid later cannot pass a deposit limit', async () => {
  const player = await payer(site, 'ng');
  await limit(player, { 'deposit-month': '1000' });
  const first = (await player.deposit('800')).data;
  expect((await player.deposit('800')).reason).toBe('deposit-under-way');
  await site.skip(HOUR);
  const second = (await player.deposit('800')).data;
  await Promise.all([first, second].map(({ reference }) => playPayer(site.services, reference, 'paid')));

  const states = () =>
    Promise.all([first, second].map(async ({ reference }) => (await player.depositState(reference)).status));
  await expect.poll(async () => (await states()).sort()).toEqual(['held', 'paid']);
  expect(await player.balance()).toBe('800.00');
});

test('an excluded player cannot bet or deposit by any way, sees no promotion, and can still withdraw', async () => {
  const [player, match] = [await payer(site, 'ng', '1000'), await site.fixture()];
  const browser = await browserFor(player);
  expect((await browser.send('/home')).html).toContain('class="banners"');
  await player.call('POST /user/api/takeBreak', { days: 183 });
  expect((await player.call('POST /user/api/takeBreak', { days: 1 })).reason).toBe('break-shorter');

  expect((await player.bet([match.pick('1x2', 'home')], '100')).reason).toBe('self-exclusion');
  expect((await player.deposit('500')).reason).toBe('self-exclusion');
  const playerId = Number((await player.call('POST /user/api/queryPlayer')).data.playerCode);
  const stake = {
    playerId,
    key: 'game',
    kind: 'stake',
    product: 'casino',
    reference: '',
    movements: { cash: -100, stakes: 100 },
  };
  expect(
    (await refusableTransaction(site.services.db, (tx) => postTransfers(site.services, tx, [stake]))).code,
    'the ledger itself refuses',
  ).toBe('self-exclusion');
  expect((await browser.send('/home')).html).not.toContain('class="banners"');
  expect((await player.withdraw('500')).code).toBe(0);

  await site.skip(183 * 24 * HOUR);
  expect((await player.deposit('500')).code).toBe(0);
});

test('the session reminder comes when it is due, with what was lost, until it is answered', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const browser = await browserFor(player);
  await limit(player, { reminder: 30 });
  await player.ticket([match.pick('1x2', 'home')], '120');
  expect((await browser.send('/account')).html).not.toContain('You have been logged in');
  await site.query(
    `update sessions set created_at = created_at - interval '31 minutes', reminded_at = reminded_at - interval '31 minutes'`,
  );
  const { html } = await browser.send('/account');
  expect(html).toMatch(/logged in for 31 minutes.*staked ₦120 more/);
  await browser.send('/pop-up', {
    method: 'POST',
    body: new URLSearchParams({ reminder: 1, csrf: /name="csrf" value="(\w+)"/.exec(html)[1] }),
  });
  expect((await browser.send('/account')).html).not.toContain('You have been logged in');
});

test('a win brings a message and one pop-up, and is listed, masked, only with consent', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const notice = async (name, fields) => (await player.call(`POST /notice/api/${name}`, fields)).data;
  for (const stake of ['111', '222']) await player.ticket([match.pick('1x2', 'home')], stake);
  await site.finish(match, played(1, 0));
  await expect.poll(() => notice('bulletWin')).toMatchObject({ count: 2, total: '666.00' });
  await notice('trigger', await notice('bulletWin'));
  expect([await notice('bulletWin'), await notice('count')]).toEqual([null, { msgNum: 2 }]);
  await notice('updateStatus', (await notice('list')).list[0]);
  expect((await notice('list')).list.map(({ read }) => read)).toEqual([true, false]);
  await notice('readAlready');
  expect(await notice('count')).toEqual({ msgNum: 0 });

  const home = async () => (await browserOf(site.url).send('/home')).html;
  expect(await home()).not.toContain('₦444.00');
  await player.call('POST /user/api/update', { showsWins: true });
  await expect.poll(home).toContain(`•••${player.playerAccount.slice(-3)}</dt><dd>₦444.00`);
  expect(await home()).not.toContain(player.playerAccount);
});

test('a break follows a person to another account with their ID, and keeps their number', async () => {
  const [first, second] = [await register(site, 'ke'), await register(site, 'ke')];
  await first.call('POST /user/api/takeBreak', { days: 365 });
  for (const player of [first, second])
    await player.call('POST /funds/api/verfiyBvn', { firstName: 'Test', lastName: 'Player', bvn: '31234567' });
  expect((await second.call('POST /funds/api/payment', { requestId: 'again', amount: '100' })).reason).toBe(
    'self-exclusion',
  );

  const { verificationId } = (
    await first.call('POST /user/api/bindMobile', { mobile: '722000111', password: first.password })
  ).data;
  expect(
    (await first.call('POST /user/api/bindMobile', { verificationId, code: await lastCode(site, '722000111') })).reason,
  ).toBe('mobile-on-break');
});
