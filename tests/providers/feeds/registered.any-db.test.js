// Feeds that exist only here: registering them is all that it takes.
import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { feedHealth } from '~/domain/sports/feed/health';
import { REGISTRY } from '~/server/registry';
import { ADMIN_TOKEN } from '../../support/client';
import { hostSite } from '../../support/hosting';
import { emptyDatabase, HOUR, inPlay, market, oneXTwo, played } from '../../support/site';
import { staffAs, textOf } from '../../support/staff';

const LEAGUE = { key: 'village', sport: 'football', region: 'Testland', name: 'Village League', rank: 1 };
const HALF = 'first-half-1x2';
const MARKETS = [oneXTwo('2.00', '3.40', '3.60'), market(HALF, null, { home: '2.50', draw: '2.20', away: '4.00' })];

/** A streaming feed. While it is connected, `send` publishes as if a message had come. */
function streaming(...abilities) {
  const feed = {
    abilities,
    start: ({ stopping }) => [
      {
        name: 'listen',
        everySeconds: 1,
        async run(port) {
          feed.send = (...updates) => port.publish(updates);
          if (!stopping.aborted) await once(stopping, 'abort');
          feed.send = undefined;
        },
      },
    ],
  };
  return feed;
}

let outage = new Error('The wire is down');
const feeds = {
  radio: streaming('half-time-score', 'in-play-prices'),
  gazette: streaming(),
  judge: streaming('own-settlements'),
  flaky: {
    abilities: [],
    start: () => [{ name: 'poll', everySeconds: 1, run: () => (outage ? Promise.reject(outage) : Promise.resolve()) }],
  },
  broken: {
    abilities: [],
    start() {
      throw new Error('No such wavelength');
    },
  },
};
const { radio, gazette, judge } = feeds;

const database = await emptyDatabase();
const registry = { ...REGISTRY, feeds: { ...REGISTRY.feeds, ...feeds } };
const host = (FEED) => hostSite({ ...database, FEED, LOG_LEVEL: 'silent' }, expect, registry);
let site = await host('broken,flaky,radio,gazette,judge');
afterAll(() => site.stop());

/** Lists a match under a key that other feeds may use too, and gives a way to read it. */
async function listed(feed, key, home) {
  await expect.poll(() => feed.send).toBeDefined();
  const fixture = { league: LEAGUE, home, away: 'Visitors', startsAt: new Date(+site.services.clock.now() + HOUR) };
  await feed.send({ key, fixture, prices: { markets: MARKETS, unlisted: 'withdraw' } });
  const { id } = await site.find(home);
  return () => site.match(id);
}
const openIn = async (match) =>
  (await match()).markets.filter(({ status }) => status === 'open').map(({ type }) => type);
const states = async () => (await feedHealth(site.services)).map(({ source, state }) => `${source} ${state}`);

test('each feed’s matches are offered by its abilities, and settled by it alone', async () => {
  const [heard, read] = [await listed(radio, 'derby', 'Alder'), await listed(gazette, 'derby', 'Birch')];
  expect([await openIn(heard), await openIn(read)]).toEqual([['1x2', HALF], ['1x2']]);
  const player = await site.player();
  const onHalf = await player.ticket([(await heard()).pick(HALF, 'home')], '100');
  const onWinner = await player.ticket([(await read()).pick('1x2', 'home')], '100');

  await site.skip(HOUR);
  for (const feed of [radio, gazette]) await feed.send(inPlay('derby', [0, 0], [MARKETS[0]]));
  expect([(await heard()).open, (await read()).open]).toEqual([true, false]);

  await radio.send({ key: 'derby', result: played(1, 2, [1, 0]) });
  await site.settled();
  expect(await player.view(onHalf)).toMatchObject({ status: 'won', payout: '250.00' });
  expect(await player.view(onWinner)).toMatchObject({ status: 'open' });
});

test('a feed with its own settlements decides what its result does not, and nothing else', async () => {
  const [match, player] = [await listed(judge, 'final', 'Cedar'), await site.player()];
  const { pick } = await match();
  const tickets = [await player.ticket([pick(HALF, 'home')], '100'), await player.ticket([pick('1x2', 'home')], '100')];
  async function statusesAfter(update) {
    await judge.send({ key: 'final', ...update });
    await site.settled();
    return Promise.all(tickets.map(async (id) => (await player.view(id)).status));
  }
  const settlements = (grade) => [HALF, '1x2'].map((type) => ({ type, line: null, key: 'home', grade }));

  await site.skip(2 * HOUR);
  expect(await statusesAfter({ result: played(0, 1) })).toEqual(['open', 'lost']);
  expect(await statusesAfter({ settlements: settlements('won') })).toEqual(['won', 'lost']);
  expect(await statusesAfter({ settlements: settlements('lost') })).toEqual(['lost', 'lost']);
  expect(await player.balance()).toBe('800.00');
});

test('staff and the metrics see which feeds are failing, and why, until they recover', async () => {
  await expect.poll(states).toEqual(['broken failing', 'flaky failing', 'radio on', 'gazette on', 'judge on']);
  const dashboard = textOf(await (await staffAs(site, 'trader')).page('dashboard'));
  expect(dashboard).toMatch(/broken is failing: No such wavelength.*flaky is failing: The wire is down.*radio On 0/);
  const metrics = await fetch(`${site.url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  expect(await metrics.text()).toContain('uwanja_feed_up{feed="flaky"} 0\nuwanja_feed_up{feed="radio"} 1');
  expect((await fetch(`${site.url}/healthz`)).status).toBe(200);

  outage = null;
  await expect.poll(states).toContain('flaky on');
});

test('feeds stop with the site, and one that is left out of FEED takes no more bets but keeps its tickets', async () => {
  const [dropped, kept] = [await listed(radio, 'replay', 'Damson'), await listed(gazette, 'replay', 'Elder')];
  const ticket = await (await site.player()).ticket([(await dropped()).pick('1x2', 'home')], '100');
  await site.stop();
  expect([radio.send, gazette.send]).toEqual([undefined, undefined]);

  site = await host('gazette');
  expect([await openIn(dropped), await openIn(kept)]).toEqual([[], ['1x2']]);
  expect(await states()).toEqual(['gazette on', 'radio off']);
  expect(await site.query(`select status from tickets where id = ${ticket}`)).toEqual([{ status: 'open' }]);
  await expect.poll(() => gazette.send).toBeDefined();
  expect(radio.send).toBeUndefined();
});
