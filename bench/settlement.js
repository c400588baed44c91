import { setTimeout as sleep } from 'node:timers/promises';
import { seasonFile } from '../tests/support/client.js';
import { BARE_SETTLEMENT, seedTickets } from './seed.js';
import { fixtures, percentile, report } from './support.js';

const TICKETS = 100_000;
const [GAME, LATER] = [fixtures(1)[0], { home: 'Later', away: 'Still', date: '09/08/2030' }];

/** Half of the tickets will win. */
async function siteWithTickets(bench) {
  const site = await bench.site();
  await site.operator('/import', seasonFile([GAME, LATER]));
  await site.operator('/test-players', { count: 2000, country: 'ng', balance: '10000' });
  await seedTickets(
    site.pool,
    TICKETS,
    `select id from outcomes where market_id = ${(await site.find('home')).markets[0].id} and key <> 'draw'`,
  );
  await site.operator('/clock', { now: '2030-08-03' });
  // Moving the clock makes every routine run, the audit among them.
  await sleep(12_000);
  return site;
}

export default async function settlement(bench) {
  const [bare, site] = await Promise.all([siteWithTickets(bench), siteWithTickets(bench)]);
  let started = performance.now();
  await bare.pool.query(BARE_SETTLEMENT);
  const baseline = (performance.now() - started) / 1000;
  await bare.worker.stop();

  const [other, bettor, waits] = [await site.find('later'), await site.player('ng', '1000000'), []];
  started = performance.now();
  await site.operator('/import', seasonFile([{ ...GAME, score: [1, 0] }]));
  const unfinished = `select from tickets where id = ${1_000_000 + TICKETS} and status = 'open'
    union all select from pgboss.job where name = 'facts-recorded' and state < 'completed' limit 1`;
  while ((await site.pool.query(unfinished)).rowCount > 0) {
    const sent = performance.now();
    await bettor.ticket([other.pick('1x2', 'home')], '10');
    waits.push(performance.now() - sent);
    await sleep(200);
  }
  report('Settling 100,000 tickets, s', (performance.now() - started) / 1000, baseline, { most: 4 });
  report('  a bet meanwhile, median ms', percentile(waits, 0.5));
  report('  and the longest', percentile(waits, 1));
  const { ok, pendingSettlements } = await site.operator('/audit');
  if (!ok || pendingSettlements > 0) throw new Error('The books are not in order after settlement');
}
