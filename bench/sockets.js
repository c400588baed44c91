import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { seasonFile } from '../tests/support/client.js';
import { percentile, report, short } from './support/figures.js';
import { fixtures } from './support/seed.js';

/** From the request that makes a change until each socket has it: the median, over the rounds, of the 99th percentile. */
async function reach({ sizes }, url, join, change) {
  const sockets = [];
  let arrivals = [];
  let last;
  while (sockets.length < sizes.sockets) {
    const more = Array.from({ length: 250 }, () =>
      io(url, { transports: ['websocket'], forceNew: true }).on(
        'match',
        (message) => arrivals.push(performance.now()) && (last = message),
      ),
    );
    await Promise.all(more.map(join));
    sockets.push(...more);
  }
  const rounds = [];
  for (let round = 0; round <= 2 * sizes.rounds; round++) {
    await sleep(300);
    arrivals = [];
    const started = performance.now();
    await change(round);
    while (arrivals.length < sizes.sockets && performance.now() - started < 10_000) await sleep(10);
    if (arrivals.length < sizes.sockets) throw new Error('A change did not reach every socket');
    rounds.push(percentile(arrivals, 0.99) - started);
  }
  for (const socket of sockets) socket.close();
  return { milliseconds: percentile(rounds, 0.5), last };
}

export default async function sockets(bench) {
  const site = await bench.site();
  const [game] = fixtures(1);
  await site.operator('/import', seasonFile([game]));
  const groups = [`${(await site.find('home')).id}:1x2`];
  const ours = await reach(
    bench,
    site.url,
    (socket) => socket.emitWithAck('sport_global_topic_v2', { groups, country: 'ng' }),
    (round) => site.operator('/import', seasonFile([{ ...game, odds: [`1.${70 + round}`, '3.40', '3.60'] }])),
  );
  const { url } = await bench.baseline('broadcast', ours.last);
  const bare = await reach(
    bench,
    url,
    (socket) => new Promise((resolve) => socket.once('connect', resolve)),
    async () => (await fetch(url)).text(),
  );
  const name = `A price change reaching ${short(bench.sizes.sockets)} sockets, 99th percentile ms`;
  report(name, ours.milliseconds, bare.milliseconds, { most: 1.5 });
}
