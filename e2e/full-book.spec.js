import { get } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { SCREENS } from '~/routes';
import { expect, test } from './support.js';

test.use({ feedName: 'demo' });

/** The body's size on the wire, for a browser that takes brotli. */
function compressedSize(url) {
  return new Promise((resolve, reject) => {
    const measure = async (reply) => resolve(Buffer.concat(await reply.toArray()).length);
    get(url, { headers: { 'accept-encoding': 'br, gzip' } }, measure).on('error', reject);
  });
}

test('home in lite mode is one request of at most 14 kB', async ({ page, site, visitor }, { annotations }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(visitor.path('home', { lite: 1 }), { waitUntil: 'networkidle' });
  expect(requests).toHaveLength(1);
  expect(await page.locator('.odds').count()).toBeGreaterThan(20);

  const bytes = await compressedSize(site.url + visitor.path('home', { lite: 1 }));
  annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(14_000);
});

test('home hydrates on at most 105 kB of script', async ({ page, site, visitor }, { annotations }) => {
  const html = await (await fetch(site.url + visitor.path('home'))).text();
  const scripts = new Set([...html.matchAll(/rel="modulepreload" href="([^"]+)"/g)].map(([, path]) => path));
  // Anything that the page does not preload is held back, so hydration cannot lean on a script that was not counted.
  await page.route('**/assets/**', (route) => scripts.has(new URL(route.request().url()).pathname) && route.continue());
  await page.goto(visitor.path('home'), { waitUntil: 'commit' });
  await page.locator('html[data-hydrated]').waitFor();

  const sizes = await Promise.all([...scripts].map((path) => compressedSize(site.url + path)));
  const bytes = sizes.reduce((total, size) => total + size);
  annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(105_000);
});

test('Back restores the filters and the place in the list', async ({ page, visitor }) => {
  await visitor.open('sports', { time: 'tomorrow' });
  const row = page.locator('.fixture').nth(14);
  await row.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(0);
  await row.click();
  await visitor.sees('Head to head');

  await page.goBack();
  await expect(page.getByLabel('Time')).toHaveValue('tomorrow');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});

test('every screen hydrates, fits its width and meets WCAG 2.2 AA', async ({
  page,
  site,
  context,
  visitor,
  player,
}) => {
  test.setTimeout(400_000);
  const [{ id }] = (await site.call('GET /sbu/un/m/pre/matches', { sport: 'football', pageNum: 2 })).data.list;
  const [live] = (await site.call('GET /sbu/un/m/live/matches')).data.list;
  const ticket = await player.ticket([(await site.match(id)).pick('1x2', 'home')], '100');
  const queries = {
    match: { id },
    headToHead: { id },
    liveMatch: { id: live.id },
    ticket: { id: ticket },
    sportsTab: { tab: 'today' },
    searchResults: { q: 'a' },
    humanCheck: { next: '/login' },
    passwordReset: { saved: 1 },
  };
  const check = async (name) => {
    await visitor.open(name, queries[name]);
    const { violations } = await new AxeBuilder({ page })
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
      .analyze();
    expect
      .soft(
        violations.map(({ id: rule, nodes }) => `${rule}: ${nodes[0].html}`),
        name,
      )
      .toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(page.viewportSize().width);
  };

  const screens = Object.entries(SCREENS).filter(
    ([name, { alias }]) =>
      !alias &&
      ![
        'sportPath',
        'checkout',
        'payBill',
        'message',
        'gameTicket',
        'bonus',
        'oldBonus',
        'friendLink',
        'signInLink',
      ].includes(name),
  );
  for (const [name] of screens.filter(([, { who }]) => who !== 'visitor')) await check(name);
  await context.clearCookies();
  for (const [name] of screens.filter(([, { who }]) => who === 'visitor')) await check(name);
  queries.home = { op: 'login' };
  await check('home');
});
