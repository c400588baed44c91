import { chromium, devices } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { inTurns, report, reportRounds } from './support/figures.js';
import { compressedBody } from './support/load.js';

const SLOW_LINE = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };

/** A first visit. With `whole`, it waits until the page has fetched all that it will. */
async function coldLoad(browser, url, whole) {
  const context = await browser.newContext({
    ...devices['Pixel 5'],
    viewport: { width: 360, height: 740 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  const fetched = { bytes: 0, requests: 0 };
  tools.on('Network.loadingFinished', ({ encodedDataLength }) =>
    Object.assign(fetched, { bytes: fetched.bytes + encodedDataLength, requests: fetched.requests + 1 }),
  );
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'commit' });
  const paint = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) =>
          list.getEntriesByName('first-contentful-paint').forEach(({ startTime }) => resolve(startTime)),
        ).observe({ type: 'paint', buffered: true }),
      ),
  );
  if (whole) await page.waitForTimeout(url.includes('lite') ? 1000 : 8000);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
  await context.close();
  return { paint, shift, ...fetched };
}

export default async function paint(bench) {
  const site = await bench.site({ environment: { FEED: 'demo' } });
  const [{ id }] = (await site.call('GET /sbu/un/m/pre/matches', { sport: 'football' })).data.list;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
  });
  bench.later(() => browser.close());
  const paths = ['/home', '/sports', `/sportsBetting?id=${id}`];
  const bodies = await Promise.all(paths.map((path) => compressedBody(site.url + path)));
  const still = await bench.baseline('static', {
    folder: bench.folder,
    pages: Object.fromEntries(paths.map((path, place) => [path.split('?')[0], bodies[place]])),
  });

  for (const [place, path] of paths.entries()) {
    const firstPaint = (url) => async () => (await coldLoad(browser, url + path)).paint;
    const rounds = await inTurns(bench, firstPaint(site.url), firstPaint(still.url));
    reportRounds(`First paint of ${path}, ms`, rounds, { most: 1.15 });
    const [full, lite] = [
      await coldLoad(browser, site.url + path, true),
      await coldLoad(browser, `${site.url}${path}${place === 2 ? '&' : '?'}lite=1`, true),
    ];
    const preloads = new Set((await (await fetch(site.url + path)).text()).match(/(?<=modulepreload" href=")[^"]+/g));
    report('  layout shift', full.shift, null, { most: 0.02 });
    report(
      '  script to hydrate, kB',
      Buffer.concat(await Promise.all([...preloads].map((script) => compressedBody(site.url + script)))).length / 1000,
      null,
      { most: 105 },
    );
    report('  in all, kB', full.bytes / 1000, null, { most: 170 });
    report(`  lite, in ${lite.requests} request, kB`, lite.bytes / 1000, null, { most: 14 });
  }
}
