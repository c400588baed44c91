import { createHash, createHmac, randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { makeDraw, runDraws } from '~/domain/games/drawing';
import { SCREENS } from '~/routes';
import { browserOf } from '../../support/browser';
import { staffOf } from '../../support/money';
import { HOUR, openSite } from '../../support/site';

const site = await openSite({ OFFICIAL_DRAWS: 'night' });
const send = (player, path, fields) => player.call(`POST ${path}`, { requestId: randomUUID(), ...fields });
const onSale = async (gameId) => (await site.call('POST /engine/T300111', { gameId })).data.list;
const detail = async (player, id) => (await player.call('POST /engine/T300141', { id })).data;
const buy = (player, draw, bets, more) =>
  send(player, '/engine/T301200', { gameId: draw.gameId, drawId: draw.id, bets, ...more });
const firstTicket = (reply) => reply.data?.tickets[0] ?? expect.unreachable(reply.msg);
afterEach(site.settled);

async function pass({ closesAt }) {
  await site.skip(Math.max(0, Date.parse(closesAt) - site.services.clock.now()) + 1000);
  await Promise.all([1, 2, 3].map(() => runDraws(site.services)));
}

/** The method as the manual gives it to players, sharing nothing with the product. */
function numbersOf({ seed, commitment, playerSeed, counter }) {
  expect(createHash('sha256').update(seed).digest('hex')).toBe(commitment);
  let step = 0;
  return function below(n) {
    const value = createHmac('sha256', seed).update(`${playerSeed}:${counter}:${step++}`).digest().readUInt32BE(0);
    return value < 2 ** 32 - (2 ** 32 % n) ? value % n : below(n);
  };
}

function goalsOf(below, matches) {
  return matches.map(({ rates }) => {
    const goals = [];
    for (let minute = 1; minute <= 90; minute++)
      for (const [place, side] of ['home', 'away'].entries())
        if (below(10_000) < rates[place]) goals.push({ minute, side });
    return goals;
  });
}

describe('a lottery', () => {
  test('5/90 is drawn once, by the published method, and pays each line', async () => {
    const [player, [draw]] = [await site.player('ng', '100000'), await onSale(10590)];
    expect(draw).toMatchObject({ seed: null, outcome: null });
    // Whatever is drawn, five of these win four lines each.
    const bankers = Array.from({ length: 90 }, (_, index) => ({ play: 'banker', numbers: [index + 1], stake: '1' }));
    const ticket = firstTicket(await buy(player, draw, bankers));
    expect(ticket.totalStake).toBe('8010.00');
    await pass(draw);

    const { outcome, payout, proof } = await detail(player, ticket.id);
    const [below, drum] = [numbersOf(proof), bankers.map(({ numbers }) => numbers[0])];
    expect(outcome.numbers).toEqual([1, 2, 3, 4, 5].map(() => drum.splice(below(drum.length), 1)[0]));
    expect([proof.commitment, payout, await player.balance()]).toEqual([draw.commitment, '4800.00', '96790.00']);
    expect((await buy(player, draw, bankers)).reason).toBe('sales-closed');
  });

  test('Quick 3 adds its boost, and a bet racing the draw is either in it or refused', async () => {
    const [player, [, draw]] = [await site.player('ng', '100000'), await onSale(10003)];
    const sums = Array.from({ length: 16 }, (_, index) => ({ play: 'sum', numbers: [index + 3], stake: '100' }));
    const first = await buy(player, draw, sums);
    const [replies] = await Promise.all([
      Promise.all(Array.from({ length: 12 }, () => buy(player, draw, sums))),
      pass(draw),
    ]);
    await runDraws(site.services);
    expect(replies.filter(({ code, reason }) => code !== 0 && reason !== 'sales-closed')).toEqual([]);

    for (const reply of [first, ...replies].filter(({ code }) => code === 0)) {
      const { outcome, payout, proof } = await detail(player, firstTicket(reply).id);
      const below = numbersOf(proof);
      expect(outcome.numbers).toEqual([below(6) + 1, below(6) + 1, below(6) + 1]);
      const total = outcome.numbers[0] + outcome.numbers[1] + outcome.numbers[2];
      expect(payout).toBe(
        ([183, 61, 30.5, 18.3, 12.2, 8.7, 7.3, 6.8][Math.min(total, 21 - total) - 3] * 115).toFixed(2),
      );
    }
  });

  test('after downtime only draws with tickets are made, and one that was drawn but not paid is paid', async () => {
    const [player, [empty, sold]] = [await site.player(), await onSale(10003)];
    const { id } = firstTicket(
      await buy(player, sold, [
        { play: 'big', stake: '50' },
        { play: 'small', stake: '50' },
      ]),
    );
    await site.skip(3 * HOUR);
    await makeDraw(site.services, Number(sold.id));
    await expect.poll(async () => (await detail(player, id)).payout).toBe('97.50');
    await expect
      .poll(async () => (await site.call('POST /engine/T300153', { drawId: empty.id })).data.status)
      .toBe('cancelled');
  });

  test('official numbers pay only once a second person has typed the same', async () => {
    const [player, draw] = [await site.player(), (await onSale(10590)).find(({ official }) => official)];
    const { id } = firstTicket(await buy(player, draw, [{ play: 'perm-2', numbers: [7, 21, 33, 60], stake: '10' }]));
    const [first, second] = [await staffOf(site), browserOf(site.url)];
    await second.submit('/admin/login', { ...site.demoLogins.staff, username: 'staff2' });
    const rule = async (staff, intent, numbers) =>
      (await staff.submit('/admin/draws', { id: draw.id, intent, numbers })).html;
    expect(await rule(first, 'enter', '7 21 33 1 2')).toContain('not waiting');
    await pass(draw);
    expect(await rule(first, 'enter', '7 21 33 1 1')).toContain('five different numbers');
    await rule(first, 'enter', '7, 21, 33, 1, 2');
    expect(await rule(first, 'confirm', '7 21 33 1 2')).toContain('Someone else must confirm');
    expect(await rule(second, 'confirm', '7 21 34 1 2')).toContain('not the numbers');
    expect((await detail(player, id)).status).toBe('open');
    await rule(second, 'confirm', '07 21 33 01 02');
    await expect.poll(async () => (await detail(player, id)).payout).toBe('7200.00');
  });

  test('cancelling an official draw takes two people, even after numbers were entered', async () => {
    const [player, draw] = [await site.player(), (await onSale(10590)).find(({ official }) => official)];
    const { id } = firstTicket(await buy(player, draw, [{ play: 'direct-1', numbers: [7], stake: '50' }]));
    const [first, second] = [await staffOf(site), browserOf(site.url)];
    await second.submit('/admin/login', { ...site.demoLogins.staff, username: 'staff2' });
    const rule = async (staff, intent, numbers) =>
      (await staff.submit('/admin/draws', { id: draw.id, intent, numbers })).html;
    await pass(draw);
    expect(await rule(first, 'enter', '0x10 1e1 3 4 -5')).toContain('five different numbers');
    await rule(first, 'enter', '1 2 3 4 5');
    await rule(first, 'cancel');
    expect(await rule(first, 'cancel')).toContain('Someone else must confirm');
    expect((await detail(player, id)).status).toBe('open');
    await rule(second, 'cancel');
    await expect.poll(player.balance).toBe('1000.00');
  });

  test('bets that cannot win together are not added up', async () => {
    const [player, [draw]] = [await site.player(), await onSale(10590)];
    const bets = [1, 2, 3].map((number) => ({ play: 'direct-1', numbers: [number], stake: '100' }));
    expect(firstTicket(await buy(player, draw, bets)).potentialWin).toBe('4000.00');
  });

  test('a slip says when its draw has closed, and outlasts an impossible stake', async () => {
    const [browser, [draw]] = [browserOf(site.url), await onSale(10590)];
    const add = (stake) =>
      browser.submit('/lotto', { intent: 'add', play: 'direct-1', numbers: 7, stake, drawId: draw.id });
    const { location } = await add('100');
    expect((await add('10000000000')).html).toContain('₦2,000,000');
    await pass(draw);
    expect((await browser.send(location)).html).toMatch(
      /<p class="notice warn">Sales closed for the draw that you chose/,
    );
  });

  test.each(['-5', '1-5', '2 3', '0x10', true, [3]])('%j is not a number of shares', async (shares) => {
    const [player, [round]] = [await site.player(), await onSale(10100)];
    expect((await buy(player, round, [], { shares })).code).not.toBe(0);
    expect(await player.balance()).toBe('1000.00');
  });

  test('Lucky Winner is never oversold, pays one winner, and refunds a round that expires', async () => {
    const rounds = await onSale(10100);
    const [bronze, silver] = ['bronze', 'silver'].map((name) => rounds.find(({ series }) => series === name));
    const players = await Promise.all(Array.from({ length: 8 }, () => site.player()));
    const replies = await Promise.all(players.map((player) => buy(player, bronze, [], { shares: 4 })));
    expect(replies.filter(({ code }) => code === 0)).toHaveLength(5);
    await runDraws(site.services);
    const drawn = (await site.call('POST /engine/T300153', { drawId: bronze.id })).data;
    expect(drawn.outcome.numbers).toEqual([numbersOf(drawn)(20) + 1]);
    expect((await Promise.all(players.map((player) => player.balance()))).sort()).toEqual([
      ...Array(3).fill('1000.00'),
      '1700.00',
      ...Array(4).fill('800.00'),
    ]);

    const late = await site.player();
    expect((await buy(late, silver, [], { shares: 101 })).reason).toBe('shares-left');
    await buy(late, silver, [], { shares: 3 });
    await pass(silver);
    expect(await late.balance()).toBe('1000.00');
  });
});

describe('a player’s own rounds', () => {
  test('follow from a seed that was committed to first, is secret until rotated, and plays each counter once', async () => {
    const player = await site.player('ng', '10000');
    const { nextCommitment } = (await send(player, '/game/api/seeds')).data;
    await send(player, '/game/api/seeds', { playerSeed: 'mine' });
    const spin = {
      gameId: 'roulette',
      requestId: 'spin',
      bets: [
        { play: 'red', stake: '100' },
        { play: 'split', numbers: [3, 0], stake: '10' },
      ],
    };
    const spins = await Promise.all([1, 2, 3].map(() => send(player, '/game/api/play', spin)));
    expect(
      (await send(player, '/game/api/play', { gameId: 'roulette', bets: [{ play: 'red', stake: '20000' }] })).reason,
    ).toBe('insufficient-funds');
    const shot = firstTicket(
      await send(player, '/game/api/play', { gameId: 11001, bets: [{ play: 'low-left', stake: '100' }] }),
    );
    expect(new Set(spins.map((reply) => firstTicket(reply).id)).size).toBe(1);
    expect((await detail(player, shot.id)).proof.seed).toBeNull();

    const browser = browserOf(site.url);
    await browser.logIn(player);
    const pages = await Promise.all(
      [`/fairness?ticket=${shot.id}`, `/casino/bestshooter?id=${shot.id}`, `/lotteryTicketDetail/${shot.id}`].map(
        (path) => browser.send(path),
      ),
    );
    await send(player, '/game/api/seeds', { playerSeed: 'next' });
    const [spun, kicked] = [await detail(player, firstTicket(spins[0]).id), await detail(player, shot.id)];
    expect(pages.filter(({ html }) => html.includes(spun.proof.seed))).toEqual([]);
    expect([spun.proof, kicked.proof]).toMatchObject([
      { commitment: nextCommitment, playerSeed: 'mine', counter: 1 },
      { counter: 2 },
    ]);
    expect(spun.outcome.numbers).toEqual([numbersOf(spun.proof)(37)]);
    expect(kicked.payout).toBe(numbersOf(kicked.proof)(100) < 48 ? '200.00' : '0.00');
    expect((await browser.send(`/fairness?ticket=G${shot.id}`)).html).toContain('class="notice good"');
  });

  test('a shoot-out shows no dive early, takes a repeated kick once, resumes, and holds its seed', async () => {
    const player = await site.player('ng', '100000');
    const start = () => send(player, '/game/api/penalty/start', { team: 'Kenya', stake: '100' });
    const move = async (id, taken, to) => (await send(player, '/game/api/penalty/move', { id, taken, move: to })).data;
    let round;
    do {
      const { id, outcome } = firstTicket(await start());
      expect([outcome, await move(id, 0, 'collect')]).toEqual([null, null]);
      [round] = await Promise.all([1, 2, 3].map(() => move(id, 0, 'left')));
      expect(round.outcome.numbers).toHaveLength(1);
    } while (round.status !== 'open');

    expect([(await start()).reason, (await send(player, '/game/api/seeds', { playerSeed: 'peek' })).reason]).toEqual([
      'round-open',
      'round-open',
    ]);
    expect((await send(player, '/game/api/gameContent', { id: 'penalty' })).data.openRound).toEqual(round);
    const stranger = await site.player();
    expect((await send(stranger, '/game/api/penalty/move', { id: round.id, taken: 1, move: 'collect' })).reason).toBe(
      'not-found',
    );
    expect((await Promise.all([1, 2].map(() => move(round.id, 1, 'collect')))).map(({ payout }) => payout)).toEqual([
      '144.00',
      '144.00',
    ]);
    await send(player, '/game/api/seeds', { playerSeed: 'after' });
    expect(round.outcome.numbers).toEqual([numbersOf((await detail(player, round.id)).proof)(3)]);
  });

  test('a simulation has the model’s price, whatever the real one, and its singles share a match', async () => {
    const [player, match] = [await site.player(), await site.fixture()];
    const selections = ['home', 'draw', 'away'].map((key) => ({ ...match.pick('1x2', key), odds: '99' }));
    const bet = { type: 'single', stake: '100', selections };
    expect((await send(player, '/ssim/api/create', { ...bet, acceptOddsChange: false })).reason).toBe('odds-changed');
    const prices = (
      await site.call('GET /ssim/un/odds/config', { outcomeIds: selections.map(({ outcomeId }) => outcomeId).join() })
    ).data.selections;
    const { tickets } = (await send(player, '/ssim/api/create', bet)).data;
    expect(tickets.map(({ bets }) => bets[0].odds)).toEqual(prices.map(({ odds }) => odds));
    expect(tickets.map(({ status }) => status).sort()).toEqual(['lost', 'lost', 'won']);

    await send(player, '/game/api/seeds', { playerSeed: 'after' });
    const { proof, outcome } = await detail(player, tickets[0].id);
    expect(outcome.matches.map(({ goals }) => goals)).toEqual(goalsOf(numbersOf(proof), outcome.matches));
    await site.skip(2 * HOUR);
    expect((await send(player, '/ssim/api/create', bet)).reason).toBe('not-simulated');
  });
});

test('a Kenyan’s virtual bets are taxed like sports, and follow the published method', async () => {
  const player = await site.player('ke');
  const [, round] = (await player.call('POST /virtualgame/un/agg_tour_info', { league: 'spain' })).data.rounds;
  const bet = (type, selections) =>
    send(player, '/virtualgame/api/bet', { drawId: round.id, type, stake: '100', selections });
  const both = ['0:total:2.5:over', '0:total:2.5:under'];
  expect([(await bet('multiple', both)).reason, (await bet('single', ['9:1x2:home'])).reason]).toEqual([
    'same-match',
    'impossible-pick',
  ]);
  const { tickets } = (await bet('single', both)).data;
  await pass(round);

  const [over, under] = await Promise.all(tickets.map(({ id }) => detail(player, id)));
  const goals = goalsOf(numbersOf(over.proof), round.fixtures);
  expect(over.outcome.matches.map((match) => match.goals)).toEqual(goals);
  const winner = goals[0].length > 2 ? over : under;
  const gross = Math.floor((9302 * Math.round(winner.bets[0].odds * 100)) / 100);
  expect(await player.balance()).toBe(((800_00 + gross - Math.floor((gross - 9302) / 5)) / 100).toFixed(2));
});

test('Kenya is refused the casino and the lotteries by pages, actions and calls, and is not shown them', async () => {
  const [player, [draw]] = [await site.player('ke'), await onSale(10590)];
  const browser = browserOf(site.url, { 'country-code': 'KE' });
  await browser.logIn(player);
  const closed = 'lotteries lotto luckyWinner casino roulette shooter penalty quickThreeBoost christmas lotteryHistory'
    .split(' ')
    .flatMap((name) => [SCREENS[name].mobile, SCREENS[name].pc]);
  const shown = (await Promise.all(['/home', '/pc/home', '/account'].map((path) => browser.send(path))))
    .map(({ html }) => html)
    .join();
  for (const path of closed) {
    expect((await browser.send(path)).status, path).toBe(404);
    expect((await browser.submit(path, { intent: 'start' })).status, path).toBeOneOf([404, 405]);
    expect(shown).not.toContain(`href="${path}`);
  }
  const replies = await Promise.all([
    buy(player, draw, [{ play: 'direct-1', numbers: [1], stake: '50' }]),
    send(player, '/game/api/play', { gameId: 'roulette', bets: [{ play: 'red', stake: '50' }] }),
    send(player, '/game/api/penalty/start', { team: 'Kenya', stake: '50' }),
    ...['/lottery/lotteries', '/lottery/histories', '/engine/T300111', '/engine/T300153'].map((path) =>
      send(player, path, { gameId: 10590, drawId: draw.id }),
    ),
  ]);
  expect(new Set(replies.map(({ reason }) => reason))).toEqual(new Set(['game-unavailable']));
  expect([closed.length, replies[0].RetCode, await player.balance()]).toEqual([20, '6000', '1000.00']);
});

test('a break stops games too, and the audit catches a damaged game ticket', async () => {
  const player = await site.player();
  const spin = () => send(player, '/game/api/play', { gameId: 'roulette', bets: [{ play: 'red', stake: '50' }] });
  const { id } = firstTicket(await spin());
  await player.call('POST /user/api/takeBreak', { days: 1 });
  expect((await spin()).reason).toBe('cooling-off');

  await site.query(`update game_tickets set stake = stake + 1 where id = ${id}`);
  expect((await site.operator('/audit')).problems).toEqual([expect.stringContaining(`Game ticket G${id}`)]);
  await site.query(`update game_tickets set stake = stake - 1 where id = ${id}`);
});

test('a break stops the kicks of an open shoot-out', async () => {
  const player = await site.player();
  const { id } = firstTicket(await send(player, '/game/api/penalty/start', { team: 'Nigeria', stake: '100' }));
  await player.call('POST /user/api/takeBreak', { days: 1 });
  expect((await send(player, '/game/api/penalty/move', { id, taken: 0, move: 'left' })).reason).toBe('cooling-off');
});

test('a spin that is sent again says that it was not played again', async () => {
  const [player, browser] = [await site.player(), browserOf(site.url)];
  await browser.logIn(player);
  const spin = () => browser.submit('/casino/bestshooter', { requestId: 'same', target: 'low-left', stake: '100' });
  expect((await browser.send((await spin()).location)).html).not.toContain('notice warn');
  expect((await browser.send((await spin()).location)).html).toContain(
    'notice warn">This round had already been played',
  );
});
