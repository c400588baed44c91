import { brotliDecompressSync } from 'node:zlib';
import { inTurns, report, reportRounds } from './support/figures.js';
import { checkGenerator, compressedBody, drain, load } from './support/load.js';

/** Prices move during a run, and the one visitor a second who has the page rendered gets it a tenth larger. */
const SIZE_TOLERANCE = 0.15;

/** The demo player, who unlike a test player is shown offers. */
async function loginCookie(site) {
  const { data } = await site.call('POST /user/un/login', { playerAccount: '08030000001', password: 'demo1234' });
  const headers = { cookie: `session_ng=${data.token}` };
  // A visitor would be redirected from here, whereas /home answers anyone.
  await compressedBody(`${site.url}/account/transactions`, headers);
  return headers;
}

/** The smaller of two in a row, which for a visitor is the cached one. */
async function usualHome({ url }, headers) {
  const [first, second] = [await compressedBody(`${url}/home`, headers), await compressedBody(`${url}/home`, headers)];
  const usual = first.length < second.length ? first : second;
  if (!brotliDecompressSync(usual).includes('</html>')) throw new Error('/home is not a whole page');
  return usual;
}

async function loadHome(server, { length }, seconds, headers) {
  const run = await load(server, '/home', {
    script: 'page',
    args: [1 - SIZE_TOLERANCE, 1 + SIZE_TOLERANCE].map((share) => Math.round(share * length)),
    seconds,
    headers: { 'accept-encoding': 'br', ...headers },
  });
  await drain(run);
  return run;
}

export default async function pages(bench) {
  const site = await bench.site({ environment: { FEED: 'demo' } });
  const login = await loginCookie(site);
  const body = await usualHome(site);
  const [express, raw] = await Promise.all([
    bench.baseline('static', { folder: bench.folder, pages: { '/home': body } }),
    bench.baseline('raw-socket', body),
  ]);
  // Ready-made bytes go out in their thousands, so a shorter turn does for them.
  const { seconds } = bench.sizes;
  const shorter = Math.ceil((seconds * 2) / 3);

  const { rate: ceiling } = await loadHome(raw, body, shorter);
  report(`wrk’s own rate, on a raw socket that sends the page’s ${body.length} bytes`, ceiling);

  const sides = {
    'A visitor’s /home': async () => loadHome(site, await usualHome(site), shorter),
    'Bare Express': () => loadHome(express, body, shorter),
    'A logged-in /home': async () => loadHome(site, await usualHome(site, login), seconds, login),
  };
  const rounds = await inTurns(bench, ...Object.values(sides));
  const visitors = rounds.map(([visitor, bare]) => [visitor.rate, bare.rate]);
  const players = rounds.map(([, bare, player]) => [player.rate, bare.rate]);
  reportRounds('A visitor’s /home, a second', visitors, { least: 0.5 });
  reportRounds('A logged-in /home, a second', players);
  for (const [place, side] of Object.keys(sides).entries())
    checkGenerator(
      side,
      rounds.map((round) => round[place]),
      ceiling,
    );
}
