import { expect, test } from 'vitest';
import { settleMatches } from '~/domain/betting/settle';
import { voidCalledOff } from '~/domain/sports/feed/upkeep';
import { HOUR, inPlay, market, oneXTwo, openSite, played } from '../../support/site.js';

const site = await openSite();
const noticesOf = (id) =>
  site.query(`select content from messages where content->>'ticketId' = '${id}' and content->>'kind' <> 'ticket-won'`);

test('quarter lines pay by halves', async () => {
  const even = { home: '1.90', away: '1.90' };
  const totals = { over: '1.90', under: '1.90' };
  const markets = [market('asian-handicap', -0.75, even), market('total', 2.75, totals), market('total', 3, totals)];
  const [player, match] = [await site.player(), await site.fixture({ markets })];
  const picks = [
    match.pick('asian-handicap', 'home'),
    match.pick('asian-handicap', 'away'),
    match.pick('total', 'over', 2.75),
    match.pick('total', 'over', 3),
  ];
  await player.bet(picks, '100', { type: 'single' });
  await site.finish(match, played(2, 1));
  const { list } = (await player.call('GET /sbt/api/t/list')).data;
  expect(list.reverse().map(({ status, payout }) => `${status} ${payout}`)).toEqual([
    'won 145.00',
    'won 50.00',
    'won 145.00',
    'void 100.00',
  ]);
});

test('a multiple waits for its last leg and adds the reward, but loses with its first', async () => {
  const player = await site.player();
  const matches = [await site.fixture(), await site.fixture(), await site.fixture()];
  const backing = (key) =>
    player.ticket(
      matches.map((match) => match.pick('1x2', key)),
      '100',
    );
  const [homes, aways] = [await backing('home'), await backing('away')];
  await site.finish(matches[0], played(1, 0));
  expect([(await player.view(homes)).status, (await player.view(aways)).status]).toEqual(['open', 'lost']);
  for (const match of matches.slice(1)) await site.finish(match, played(2, 0));
  expect(await player.view(homes)).toMatchObject({ status: 'won', bonus: '24.00', payout: '824.00' });
});

test('a system with a banker pays its winning lines', async () => {
  const player = await site.player();
  const matches = [await site.fixture(), await site.fixture(), await site.fixture(), await site.fixture()];
  const picks = matches.map((match, index) => ({ ...match.pick('1x2', 'home'), banker: index === 0 }));
  const id = await player.ticket(picks, '10', { type: 'system', sizes: [2, 3] });
  for (const [index, match] of matches.entries()) await site.finish(match, played(index === 3 ? 0 : 1, 0));
  expect(await player.view(id)).toMatchObject({ lines: 4, totalStake: '40.00', payout: '80.00', bonus: '0.00' });
});

test('a corrected result reverses the payout, may overdraw, and tells the player', async () => {
  const [player, match] = [await site.player('ng', '100'), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  await site.finish(match, played(1, 0));
  const next = await site.fixture();
  await player.ticket([next.pick('1x2', 'home')], '150');

  await site.operator('/result', { matchId: match.id, result: played(1, 1) });
  await site.settled();
  expect(await player.view(id)).toMatchObject({ status: 'lost', payout: '0.00' });
  expect(await player.balance()).toBe('-150.00');
  expect((await player.bet([next.pick('1x2', 'home')], '10')).reason).toBe('insufficient-funds');
  await expect.poll(() => noticesOf(id)).toMatchObject([{ content: { before: 200_00, after: 0 } }]);

  await site.finish(match, played(1, 0));
  expect((await player.view(id)).status, 'a feed does not overrule staff').toBe('lost');
});

test('a postponed match is void after 48 hours, and a Kenyan stake comes back whole', async () => {
  const [player, match] = [await site.player('ke'), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  await site.operator('/call-off', { matchId: match.id, status: 'postponed' });
  expect((await player.bet([match.pick('1x2', 'home')], '100')).reason).toBe('pick-unavailable');
  await site.skip(47 * HOUR);
  await voidCalledOff(site.services);
  await site.settled();
  expect((await player.view(id)).status).toBe('open');
  await site.skip(3 * HOUR);
  await expect.poll(() => player.view(id)).toMatchObject({ status: 'void', payout: '100.00', excise: '0.00' });
});

test('an abandoned match keeps the markets that it had decided', async () => {
  const markets = [oneXTwo('2.00', '3.40', '3.60'), market('total', 1.5, { over: '1.50', under: '2.50' })];
  const [player, match] = [await site.player(), await site.fixture({ markets })];
  const winner = await player.ticket([match.pick('1x2', 'home')], '100');
  const over = await player.ticket([match.pick('total', 'over')], '100');
  await site.finish(match, { kind: 'unfinished', score: { home: 2, away: 0, periods: [] } });
  expect([(await player.view(winner)).status, (await player.view(over)).payout]).toEqual(['void', '150.00']);
});

test('half markets wait for the half-time score while the rest settle', async () => {
  const prices = { home: '2.00', draw: '3.40', away: '3.60' };
  const markets = [market('1x2', null, prices), market('first-half-1x2', null, prices)];
  const [player, match] = [await site.player(), await site.fixture({ markets })];
  const whole = await player.ticket([match.pick('1x2', 'home')], '100');
  const half = await player.ticket([match.pick('first-half-1x2', 'draw')], '100');
  await site.finish(match, played(1, 0));
  expect([(await player.view(whole)).status, (await player.view(half)).status]).toEqual(['won', 'open']);
  await site.operator('/result', { matchId: match.id, result: played(1, 0, [0, 0]) });
  await expect.poll(() => player.view(half)).toMatchObject({ payout: '340.00' });
});

test('an outright pays a dead heat by shares, and refunds a non-runner', async () => {
  const markets = [market('outright', null, { Ada: '3.00', Bola: '3.00', Chidi: '4.00', Dayo: '6.00' })];
  const [player, race] = [await site.player(), await site.fixture({ markets, home: 'Top scorer', away: '' })];
  for (const name of ['Ada', 'Chidi', 'Dayo']) await player.ticket([race.pick('outright', name)], '100');
  const rule = (winners) =>
    site.operator('/result', { matchId: race.id, result: { kind: 'placings', winners, nonRunners: ['Dayo'] } });
  expect((await rule(['Nobody'])).status).toBe(422);
  await rule(['Ada', 'Bola']);
  await site.settled();
  expect(await player.balance()).toBe('950.00');
});

test('staff void a paid bet, with a reason that the player sees', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  await site.finish(match, played(1, 0));
  await site.operator('/void', { ticketId: id, reason: 'Placed after the goal' });
  expect(await player.view(id)).toMatchObject({
    status: 'void',
    selections: [{ voidReason: 'Placed after the goal' }],
  });
  expect(await player.balance()).toBe('1000.00');
  await expect
    .poll(() => noticesOf(id))
    .toContainEqual({ content: expect.objectContaining({ kind: 'ticket-voided' }) });
  await site.settled();
});

test('several batches, settled by three workers at once, pay each ticket once', async () => {
  const markets = Array.from({ length: 50 }, (_, index) =>
    market('total', 2.5 + index, { over: '1.90', under: '1.90' }),
  );
  const match = await site.fixture({ markets });
  const players = await Promise.all(Array.from({ length: 12 }, () => site.player('ng', '500')));
  const unders = markets.map(({ line }) => match.pick('total', 'under', line));
  for (const player of players) await player.ticket(unders, '10', { type: 'single' });
  await site.skip(2 * HOUR);
  await site.feed({ key: match.key, result: played(0, 0) });
  await Promise.all([1, 2].map(() => settleMatches(site.services, [Number(match.id)])));
  await site.settled();
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual(Array(12).fill('950.00'));
});

test('a score in play settles nothing, and a result before kick-off is refused', async () => {
  const [player, match] = [await site.player(), await site.fixture()];
  const id = await player.ticket([match.pick('1x2', 'home')], '100');
  expect(await site.operator('/result', { matchId: match.id, result: played(1, 0) })).toMatchObject({ status: 422 });
  await site.skip(HOUR);
  await site.feed(inPlay(match.key, [3, 0], []));
  await site.settled();
  expect((await player.view(id)).status).toBe('open');
});

test('a feed that knows nothing of a calling-off does not undo it', async () => {
  const [player, abandoned, postponed] = [await site.player(), await site.fixture(), await site.fixture()];
  for (const match of [abandoned, postponed]) await player.ticket([match.pick('1x2', 'away')], '100');
  await site.operator('/call-off', { matchId: postponed.id, status: 'postponed' });
  await site.skip(2 * HOUR);
  await site.operator('/call-off', { matchId: abandoned.id, status: 'abandoned', score: { home: 1, away: 0 } });
  await site.feed({ key: abandoned.key, progress: inPlay('', [1, 0]).progress, result: played(1, 0) });
  expect((await site.match(abandoned.id)).status).toBe('abandoned');

  await site.skip(72 * HOUR);
  const startsAt = new Date(postponed.fixture.startsAt.getTime() + 60 * HOUR);
  await site.feed({ key: postponed.key, fixture: { ...postponed.fixture, startsAt }, result: played(1, 0) });
  await expect.poll(player.balance).toBe('1000.00');
});

test('staff cannot enter an impossible score', async () => {
  const [football, tennis] = [await site.fixture(), await site.fixture({ sport: 'tennis', markets: [] })];
  await site.skip(2 * HOUR);
  const twoSets = {
    home: 2,
    away: 0,
    periods: [
      [6, 4],
      [6, 4],
      [1, 3],
    ],
  };
  const callOff = async (match, score) =>
    (await site.operator('/call-off', { matchId: match.id, status: 'abandoned', score })).status;
  expect(await callOff(football, { home: 0, away: 0, periods: [[5, 0]] })).toBe(422);
  for (const result of [played(1, 0), played(2, 0, [0, 6], [6, 0])])
    expect((await site.operator('/result', { matchId: tennis.id, result })).status).toBe(422);
  expect([await callOff(tennis, twoSets), await callOff(tennis, { ...twoSets, bestOf: 5 })]).toEqual([422, 200]);
});
