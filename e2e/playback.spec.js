import { randomUUID } from 'node:crypto';
import { runDraws } from '~/domain/games/drawing';
import { PLAYBACK_MS } from '~/rules/games/football-model';
import { encodeGameBets } from '~/rules/games/picks';
import { formatMoney } from '~/rules/money';
import { expect, MODES, test } from './support.js';

const SIDES = ['home', 'draw', 'away'];
const shows = (page, amount) =>
  expect(page.locator('.balance')).toHaveText(new RegExp(`^balance\\s*${amount}$`, 'i'), { useInnerText: true });
const balanceOf = async (player) => formatMoney(Math.round((await player.balance()) * 100), 'ng');
const advanceAnimations = (page, ms) =>
  page.evaluate((by) => document.getAnimations().forEach((animation) => (animation.currentTime += by)), ms);

/** Backs every result of a match, so that one wins, and gives the moment of its kick-off. */
async function backVirtualMatch(player) {
  const [, round] = (await player.call('POST /virtualgame/un/agg_tour_info')).data.rounds;
  const selections = SIDES.map((side) => `0:1x2:${side}`);
  await player.call('POST /virtualgame/api/bet', {
    requestId: randomUUID(),
    drawId: round.id,
    type: 'single',
    stake: '100',
    selections,
  });
  return Date.parse(round.closesAt);
}

for (const [mode, options] of MODES) {
  test.describe(mode, () => {
    test.use(options);

    test('the header keeps a virtual win back until the playback ends', async ({ page, site, visitor, player }) => {
      const kickOff = await backVirtualMatch(player);
      await site.skip(kickOff - site.services.clock.now() + 100);
      await runDraws(site.services);
      await visitor.open('virtual');
      await shows(page, '₦700.00');
      await advanceAnimations(page, PLAYBACK_MS);
      await expect(page.locator('.verdict')).toBeVisible();
      await shows(page, await balanceOf(player));
    });

    test('skipping a simulation shows its win in the header', async ({ page, site, visitor, player }) => {
      const match = await site.fixture();
      const selections = SIDES.map((side) => match.pick('1x2', side));
      await player.call('POST /ssim/api/create', {
        requestId: randomUUID(),
        type: 'single',
        stake: '100',
        selections,
        acceptOddsChange: true,
      });
      await visitor.open('simulate');
      await shows(page, '₦700.00');
      await page.getByLabel('Skip to the result').check();
      await shows(page, await balanceOf(player));
    });
  });
}

test('a win that is paid while the page is open never reaches the header early', async ({
  page,
  site,
  visitor,
  player,
}) => {
  const kickOff = await backVirtualMatch(player);
  const subscribed = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"up":true')));
  await visitor.open('virtual');
  await subscribed;
  await page.locator('.balance').evaluate((balance) => {
    window.shown = new Set([balance.innerText]);
    new MutationObserver(() => window.shown.add(balance.innerText)).observe(balance, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await site.skip(kickOff - site.services.clock.now() + 100);
  await runDraws(site.services);
  await expect(page.locator('.verdict')).toBeAttached();
  expect(await page.evaluate(() => window.shown.size)).toBe(1);
  await page.getByLabel('Skip to the result').check();
  await shows(page, await balanceOf(player));
});

test('the header waits for the roulette wheel', async ({ page, visitor, player }) => {
  const bets = [
    { play: 'red', numbers: [] },
    { play: 'black', numbers: [] },
    { play: 'straight', numbers: [0] },
  ];
  await visitor.open('roulette', { bets: encodeGameBets(bets.map((bet) => ({ ...bet, stake: 10_000 }))) });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await visitor.press('Spin ₦300.00');
  await shows(page, '₦700.00');
  await advanceAnimations(page, 3100);
  await shows(page, await balanceOf(player));
});
