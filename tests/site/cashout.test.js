import { expect, test } from 'vitest';
import { cashOutAtTargets } from '~/domain/betting/cashout';
import { HOUR, market, openSite, played } from '../support/site.js';

const site = await openSite();
const winner = (home, away) => [market('tennis-winner', null, { home, away })];
const reprice = ({ key }, home, away) => site.feed({ key, prices: { markets: winner(home, away), unlisted: 'keep' } });

/** 1,000 at 1.90 on an even chance, which is expected to return 950. */
async function openBet(country = 'ng') {
  const player = await site.player(country);
  const match = await site.fixture({ sport: 'tennis', markets: winner('1.90', '1.90') });
  const id = await player.ticket([match.pick('tennis-winner', 'home')], '1000');
  const offer = async () => (await player.call('GET /sbt/api/t/cashout', { id })).data;
  const take = (terms) => player.call('POST /sbt/api/t/cashout', terms);
  return { player, match, id, offer, take };
}

test('the offer is the expected return less 5%, and closes the ticket', async () => {
  const { player, match, id, offer, take } = await openBet();
  expect((await take(await offer())).data.value).toBe('902.50');
  await site.finish(match, played(2, 0));
  expect(await player.view(id)).toMatchObject({ status: 'cashed-out', payout: '902.50' });
  expect(await player.balance()).toBe('902.50');
});

test('a gain is taxed like a win', async () => {
  const { match, offer, take } = await openBet('ke');
  await reprice(match, '1.20', '4.80');
  // 930.23 × 1.90 × 0.8 × 0.95 = 1343.25, less 20% of what is over 930.23.
  expect((await take(await offer())).data).toMatchObject({ value: '1260.65', tax: '82.60' });
  await site.settled();
});

test('a part is paid now and the rest rides', async () => {
  const { player, match, id, offer, take } = await openBet();
  expect((await take({ ...(await offer()), stake: '995' })).reason).toBe('cashout-part');
  expect((await take({ ...(await offer()), stake: '400' })).data.value).toBe('361.00');
  await site.finish(match, played(2, 1));
  expect(await player.view(id)).toMatchObject({ status: 'won', cashedOut: '361.00', payout: '1501.00' });
});

test('an offer that fell is refused, as is one on a suspended or started match', async () => {
  const { player, match, offer, take } = await openBet();
  const seen = await offer();
  await reprice(match, '4.80', '1.20');
  expect((await take(seen)).reason).toBe('cashout-changed');
  await site.feed({ key: match.key, suspend: true });
  expect((await take({ ...seen, value: '1' })).reason).toBe('cashout-unavailable');
  await reprice(match, '1.90', '1.90');
  await site.skip(HOUR);
  expect((await take(seen)).reason).toBe('cashout-unavailable');
  expect(await player.balance()).toBe('0.00');
});

test('a target cashes out by itself once the offer reaches it', async () => {
  const { player, match, id } = await openBet();
  const aim = (target) => player.call('POST /sbt/api/t/cashout/auto', { id, target });
  expect((await aim('900')).reason).toBe('cashout-target');
  expect((await aim('1400')).code).toBe(0);
  await reprice(match, '1.50', '2.50');
  await cashOutAtTargets(site.services);
  expect((await player.view(id)).status).toBe('open');
  await reprice(match, '1.20', '4.80');
  await expect.poll(() => player.view(id)).toMatchObject({ status: 'cashed-out', payout: '1444.00' });
});

test('racing itself, it pays once', async () => {
  const { player, offer, take } = await openBet();
  const offers = await Promise.all(Array.from({ length: 10 }, offer));
  const replies = await Promise.all(offers.map(take));
  expect(replies.filter(({ code }) => code === 0)).toHaveLength(1);
  expect(await player.balance()).toBe('902.50');
});

test('racing settlement, it pays once', async () => {
  const cancelled = { kind: 'unfinished', score: null };
  for (let round = 0; round < 8; round++) {
    const { player, match, offer, take } = await openBet();
    const seen = await offer();
    const [reply] = await Promise.all([take(seen), site.operator('/result', { matchId: match.id, result: cancelled })]);
    await site.settled();
    expect(await player.balance()).toBe(reply.code === 0 ? '902.50' : '1000.00');
  }
});
