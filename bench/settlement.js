// Settles 100,000 singles on one match on a throw-away PostgreSQL cluster, while another player keeps betting.
import { setTimeout as sleep } from 'node:timers/promises';
import { findPostgres, startPostgres } from '../scripts/postgres.js';
import { HOUR, market, played } from '../tests/support/feed.js';
import { hostSite } from '../tests/support/hosting.js';

const PLAYERS = 2000;
const LINES = Array.from({ length: 25 }, (_, index) => (index - 12) / 4);

const postgres = await startPostgres(findPostgres());
const site = await hostSite({ DATABASE_URL: postgres.url });
try {
  const match = await site.fixture({
    markets: LINES.map((line) => market('asian-handicap', line, { home: '1.90', away: '1.90' })),
  });
  const selections = LINES.flatMap((line) => ['home', 'away'].map((side) => match.pick('asian-handicap', side, line)));
  const { players } = await site.operator('/test-players', { count: PLAYERS, country: 'ng', balance: '5000' });
  const placeAll = async () => {
    for (let player; (player = players.pop());)
      await site.call(
        'POST /sbt/api/t/create',
        { requestId: 'bench', type: 'single', stake: '100', selections },
        player,
      );
  };
  await Promise.all(Array.from({ length: 4 }, placeAll));
  await site.query('analyze');
  await site.skip(2 * HOUR);
  const [other, bettor] = [await site.fixture(), await site.player('ng', '1000000')];
  const [{ tickets }] = await site.query('select count(*) as tickets from tickets');

  const started = performance.now();
  await site.feed({ key: match.key, result: played(1, 1) });
  const waits = [];
  while ((await site.query(`select 1 from legs where match_id = ${match.id} and grade is null limit 1`)).length > 0) {
    const sent = performance.now();
    await bettor.ticket([other.pick('1x2', 'home')], '10');
    waits.push(performance.now() - sent);
    await sleep(200);
  }
  const seconds = (performance.now() - started) / 1000;

  waits.sort((a, b) => a - b);
  console.log(`${tickets} tickets settled in ${seconds.toFixed(1)} s`);
  console.log(
    `${waits.length} bets meanwhile: median ${waits[waits.length >> 1].toFixed(0)} ms, longest ${waits.at(-1).toFixed(0)} ms`,
  );
  console.log(`Audit: ${(await site.operator('/audit')).ok ? 'in order' : 'FAILED'}`);
} finally {
  await site.stop();
  postgres.stop();
}
