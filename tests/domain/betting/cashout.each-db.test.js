import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { cashOutAtTargets } from '~/domain/betting/auto-cashout';
import { HOUR, inPlay, market, oneXTwo, openSite, played } from '../../support/site.js';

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

test('a target in play waits, and is not paid if play is interrupted meanwhile', async () => {
  const { player, match, id } = await openBet();
  await player.call('POST /sbt/api/t/cashout/auto', { id, target: '1400' });
  await site.skip(HOUR);
  const ahead = inPlay(match.key, [0, 0], winner('1.20', '4.80'));
  await site.feed(ahead);
  const waiting = cashOutAtTargets(site.services);
  // Every wait now has a suspension in it, whether it is this run's or the site's own routine's.
  for (let isOver = false; !isOver; isOver = await Promise.race([waiting.then(() => true), sleep(20)]))
    await site.query(`update markets set suspensions = suspensions + 1 where match_id = ${match.id}`);
  await site.feed({ key: match.key, suspend: true });
  expect((await player.view(id)).status).toBe('open');

  await site.feed(ahead);
  await cashOutAtTargets(site.services);
  expect(await player.view(id)).toMatchObject({ status: 'cashed-out', payout: '1444.00' });
});

test.each(['staff', 'cap'])('there is no offer on an outcome that is held by %s', async (hold) => {
  const { match, offer, take } = await openBet();
  const seen = await offer();
  await site.query(`update outcomes set hold = '${hold}' where id = ${match.pick('tennis-winner', 'home').outcomeId}`);
  expect((await take(seen)).reason).toBe('cashout-unavailable');
});

test('a push counts in the offer on a handicap', async () => {
  const level = (home, away) => market('asian-handicap', 0, { home, away });
  const [player, match] = [await site.player(), await site.fixture({ markets: [level('3.00', '1.40')] })];
  const id = await player.ticket([match.pick('asian-handicap', 'home')], '1000');
  const markets = [level('1.20', '4.80'), oneXTwo('1.50', '3.60', '6.00')];
  await site.feed({ key: match.key, prices: { markets, unlisted: 'keep' } });
  // It wins 60% of the time and is refunded 25%: 0.95 × (3,000 × 0.6 + 1,000 × 0.25).
  expect((await player.call('GET /sbt/api/t/cashout', { id })).data.value).toBe('1947.50');
});

describe('a ticket past the payout cap', () => {
  /** Legs at 25.00 that have won, and one at 2.00 with a chance of 0.476166. */
  async function capped(winners, stake, more) {
    const player = await site.player('ng', '2000000');
    const longShots = await Promise.all(
      Array.from({ length: winners }, () => site.fixture({ markets: [oneXTwo('25.00', '9.00', '1.10')] })),
    );
    const last = await site.fixture({ sport: 'tennis', markets: winner('2.00', '1.818') });
    const picks = [
      ...longShots.map(({ pick }) => pick('1x2', 'home')),
      { ...last.pick('tennis-winner', 'home'), banker: Boolean(more) },
    ];
    const id = await player.ticket(picks, stake, more);
    await site.feed({
      key: last.key,
      fixture: { ...last.fixture, startsAt: new Date(+last.fixture.startsAt + 9 * HOUR) },
    });
    for (const match of longShots) await site.finish(match, played(1, 0));
    const cashOut = async (part) => {
      const { data } = await player.call('GET /sbt/api/t/cashout', { id });
      return Number((await player.call('POST /sbt/api/t/cashout', { ...data, stake: part })).data.value);
    };
    return { player, last, id, cashOut };
  }
  const WHOLE = 22_617_885;

  test('is worth the cap times its chance, as a system too', async () => {
    const { cashOut } = await capped(3, '100000', { type: 'system', sizes: [2] });
    expect(await cashOut()).toBe(WHOLE);
  });

  test('fetches no more in parts than whole', async () => {
    const { cashOut } = await capped(2, '2000000');
    let fetched = 0;
    for (const part of ['1200000', '480000', '192000', '76800', '30720', '12288', undefined])
      fetched += await cashOut(part);
    expect(fetched).toBeCloseTo(WHOLE, 1);
    await site.settled();
  });

  test('wins only the share of the cap that it still rides on', async () => {
    const { player, last, id, cashOut } = await capped(2, '2000000');
    const part = await cashOut('1200000');
    await site.skip(9 * HOUR);
    await site.finish(last, played(2, 0));
    expect((await player.view(id)).payout - part).toBeCloseTo(20_000_000, 2);
  });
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
