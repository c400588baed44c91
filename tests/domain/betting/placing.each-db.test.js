import { describe, expect, test } from 'vitest';
import { HOUR, market, oneXTwo, openSite, played } from '../../support/site.js';

const site = await openSite();
const reasons = (replies) => replies.map(({ reason }) => reason ?? 'placed').sort();

describe('at the same moment', () => {
  test('fifty bets from a wallet that can afford ten place exactly ten', async () => {
    const [player, match] = [await site.player('ng', '1000.00'), await site.fixture()];
    const replies = await Promise.all(Array.from({ length: 50 }, () => player.bet([match.pick('1x2', 'home')], '100')));
    expect(reasons(replies)).toEqual([...Array(40).fill('insufficient-funds'), ...Array(10).fill('placed')]);
    expect(await player.balance()).toBe('0.00');
    expect((await player.call('GET /sbt/api/t/list')).data.total).toBe(10);
    await site.settled();
  });

  test('one request sent twenty times places one ticket, and every reply names it', async () => {
    const [player, match] = [await site.player(), await site.fixture()];
    const send = () => player.bet([match.pick('1x2', 'home')], '100', { requestId: 'same' });
    const replies = await Promise.all(Array.from({ length: 20 }, send));
    expect(replies[0].code).toBe(0);
    expect(replies).toEqual(Array(20).fill(replies[0]));
    expect(await player.balance()).toBe('900.00');
  });
});

describe('a request id', () => {
  test('is refused for another bet, and belongs to one player', async () => {
    const [first, second, match] = [await site.player(), await site.player(), await site.fixture()];
    const picks = [match.pick('1x2', 'home')];
    await first.ticket(picks, '100', { requestId: 'a' });
    expect((await first.bet(picks, '200', { requestId: 'a' })).reason).toBe('request-reused');
    expect((await second.bet(picks, '200', { requestId: 'a' })).code).toBe(0);
  });

  test('is not used up by a refusal, and replays its success after kick-off', async () => {
    const [player, match] = [await site.player(), await site.fixture()];
    const send = (stake) => player.bet([match.pick('1x2', 'home')], stake, { requestId: 'b' });
    expect((await send('5000')).reason).toBe('insufficient-funds');
    const placed = await send('100');
    await site.skip(2 * HOUR);
    expect(await send('100')).toEqual(placed);
    expect((await player.bet([match.pick('1x2', 'home')], '100')).reason).toBe('pick-unavailable');
  });
});

test('Ksh 100 at 2.00 pays 167.44', async () => {
  const [player, match] = [await site.player('ke'), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  await site.finish(match, played(1, 0));
  expect(await player.view(id)).toMatchObject({
    status: 'won',
    potentialWin: '167.44',
    payout: '167.44',
    excise: '6.98',
    tax: '18.60',
  });
  expect(await player.balance()).toBe('1067.44');
});

test('the server decides the price', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const hopeful = [{ ...match.pick('1x2', 'home'), odds: '50.00' }];
  expect(await player.bet(hopeful, '100', { acceptOddsChange: false })).toMatchObject({
    reason: 'odds-changed',
    data: { outcomeIds: [hopeful[0].outcomeId] },
  });
  expect((await player.bet(hopeful, '100')).data.tickets[0].potentialWin).toBe('200.00');
});

test('singles are placed all together or not at all', async () => {
  const [player, match] = [await site.player('ng', '250'), await site.fixture()];
  const picks = ['home', 'draw', 'away'].map((key) => match.pick('1x2', key));
  expect((await player.bet(picks, '100', { type: 'single' })).reason).toBe('insufficient-funds');
  expect((await player.call('GET /sbt/api/t/list')).data.total).toBe(0);
  expect((await player.bet(picks, '80', { type: 'single' })).data.tickets).toHaveLength(3);
});

test('a bet that cannot stand names its fault and costs nothing', async () => {
  const markets = [oneXTwo('2.00', '3.40', '3.60'), market('total', 2.5, { over: '1.90', under: '1.90' })];
  const [player, match, other] = [await site.player(), await site.fixture({ markets }), await site.fixture()];
  const [home, over, away] = [match.pick('1x2', 'home'), match.pick('total', 'over'), other.pick('1x2', 'away')];
  const cases = [
    ['slip-empty', [], '100'],
    ['same-match', [home, over], '100'],
    ['duplicate-pick', [home, home], '100'],
    ['pick-unavailable', [{ outcomeId: '999999', odds: '2.00' }], '100'],
    ['id-invalid', [{ outcomeId: "1'; --", odds: '2.00' }], '100'],
    ['stake-too-low', [home], '9.99'],
    ['stake-too-high', [home], '2000000.01'],
    ['amount-not-positive', [home], '-100'],
    ['amount-decimals', [home], '100.001'],
    ['amount-exponent', [home], '1e3'],
    ['too-few-picks', [home], '100', { type: 'multiple' }],
    ['system-sizes', [home, away], '100', { type: 'system', sizes: [3] }],
    ['bankers-need-system', [{ ...home, banker: true }, away], '100'],
    ['request-id-invalid', [home], '100', { requestId: undefined }],
    ['bad-request', [home], '100', { type: 'jackpot' }],
  ];
  for (const [reason, ...bet] of cases) expect(await player.bet(...bet), reason).toMatchObject({ reason });
  expect(await player.balance()).toBe('1000.00');
});

test('a ticket and a login are good for their owner and country alone', async () => {
  const [owner, stranger, match] = [await site.player(), await site.player(), await site.fixture()];
  const id = await owner.ticket([match.pick('1x2', 'home')], '100');
  expect((await stranger.call('GET /sbt/api/t/view', { id })).reason).toBe('not-found');
  expect((await stranger.call('POST /sbt/api/t/cashout', { id, bid: 'x', value: '1' })).reason).toBe('not-found');
  const abroad = await site.call('GET /sbt/api/t/view', { id }, { country: 'ke', token: owner.token });
  expect(abroad.reason).toBe('login-expired');
});
