import { browserOf } from '../tests/support/browser.js';
import { seasonFile } from '../tests/support/client.js';
import { BARE_SETTLEMENT, seedTickets } from './seed.js';
import { fixtures, inTurns, report } from './support.js';

const PLAYER_PAGES = [
  '/home',
  '/sports',
  '/pc/sports/list?page=3',
  '/search-list?q=home+10777',
  '/sportBetHistory',
  '/account/transactions',
];
const STAFF_PAGES = [
  'dashboard',
  'matches',
  'liability',
  'results',
  'players?q=test',
  'player?id=10&tab=statement',
  'payments',
  'reports',
].map((page) => `/admin/${page}`);

/** A third of a million tickets, half of them paid, make a million entries. */
async function filledSite(bench, share) {
  const site = await bench.site();
  await site.operator(
    '/import',
    seasonFile(fixtures(10_000 * share).map((match, place) => ({ ...match, date: `${10 + (place % 20)}/08/2030` }))),
  );
  const { players } = await site.operator('/test-players', { count: 200, country: 'ng', balance: '1000000' });
  await site.worker.stop();
  await seedTickets(site.pool, Math.ceil(333_334 * share), `select id from outcomes where key in ('home', 'away')`);
  await site.pool.query(BARE_SETTLEMENT);
  await site.pool.query('vacuum analyze');
  const browser = browserOf(site.url);
  await browser.logIn(players[0]);
  await browser.submit('/admin/login', {
    username: 'staff',
    password: /login staff, password (\w+)/.exec(site.greeting)[1],
  });
  return browser;
}

/** The mean, so that what is cached for a second still counts. */
async function millisecondsFor(browser, path) {
  const started = performance.now();
  let times = 0;
  for (; performance.now() - started < 500; times++)
    if ((await browser.send(path)).status !== 200) throw new Error(`${path} failed`);
  return (performance.now() - started) / times;
}

export default async function scale(bench) {
  const [large, small] = await Promise.all([filledSite(bench, 1), filledSite(bench, 0.1)]);
  for (const path of [...PLAYER_PAGES, ...STAFF_PAGES]) {
    const times = await inTurns(
      () => millisecondsFor(large, path),
      () => millisecondsFor(small, path),
    );
    report(`${path} with ten times the data, ms`, ...times, { most: 1.5 });
  }
}
