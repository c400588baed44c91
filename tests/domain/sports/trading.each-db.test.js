import { afterEach, describe, expect, test } from 'vitest';
import { HOUR, market, oneXTwo, openSite } from '../../support/site';
import { staffAs, textOf } from '../../support/staff';

const site = await openSite();
const trader = await staffAs(site, 'trader');
const lagos = (fromNow) => new Date(site.services.clock.now().getTime() + HOUR + fromNow).toISOString().slice(0, 16);
const marketPage = ({ id, markets }, place = 0) => `match?id=${id}&market=${markets[place].id}`;
const override = async (match, fields, place) =>
  expect(
    await trader.act(`match?id=${match.id}`, 'override', { marketId: match.markets[place ?? 0].id, ...fields }),
  ).toBeNull();
const move = ({ key }, ...markets) => site.feed({ key, prices: { markets, unlisted: 'keep' } });
const oddsOf = async ({ id }, place = 0) => (await site.match(id)).markets[place].outcomes.map(({ odds }) => odds);
const handicap = (home, away) => market('asian-handicap', -0.5, { home, away });
const fixture = (...more) => site.fixture({ markets: [oneXTwo('2.00', '3.40', '3.60'), ...more] });
afterEach(site.settled);

describe('a trader’s price', () => {
  test('is dropped once the feed’s move makes it a sure profit, and traders are told until they have seen it', async () => {
    const match = await fixture();
    await override(match, { odds0: '1.95', odds1: '3.30' });
    await move(match, oneXTwo('1.90', '3.40', '3.80'));
    expect(await oddsOf(match)).toEqual(['1.95', '3.30', '3.80']);
    await move(match, oneXTwo('1.30', '5.50', '10.00'));
    expect(await oddsOf(match)).toEqual(['1.30', '3.30', '10.00']);

    expect(await trader.page('dashboard')).toContain('Matches in doubt: 1.');
    const told = await trader.open('checks', 'noted');
    expect(told.text).toMatch(/sure profit.*1\.95 went back to 1\.30/);
    expect(await trader.page(`match?id=${match.id}`)).toContain('1.95 went back to 1.30');
    expect((await told.send()).text).toContain('Done.');
    expect(await trader.page('dashboard')).not.toContain('Matches in doubt');
  });

  test('is dropped if it wins for sure against another market', async () => {
    const match = await fixture(handicap('1.95', '1.85'));
    await override(match, { odds1: '1.90' }, 1);
    await move(match, oneXTwo('2.60', '3.30', '2.60'), handicap('2.55', '1.50'));
    expect(await oddsOf(match, 1)).toEqual(['2.55', '1.50']);
  });

  test('is dropped when the shorter price that covered it is cleared', async () => {
    const match = await fixture(handicap('1.95', '1.85'));
    await override(match, { odds0: '1.70' });
    await override(match, { odds0: '1.70', odds1: '2.15' }, 1);
    await override(match, { odds0: '' });
    expect(await oddsOf(match, 1)).toEqual(['1.70', '1.85']);
  });

  test('that was allowed a sure profit keeps it, until its base has fallen by over a tenth', async () => {
    const match = await fixture();
    await override(match, { odds0: '2.50', allowsArbitrage: 'on' });
    await move(match, oneXTwo('1.85', '3.50', '4.00'));
    expect((await oddsOf(match))[0]).toBe('2.50');
    await move(match, oneXTwo('1.30', '5.50', '10.00'));
    expect((await oddsOf(match))[0]).toBe('1.30');
  });

  test('is stale if its base has moved, and is logged against that base', async () => {
    const match = await fixture();
    const form = await trader.open(marketPage(match), 'override');
    await move(match, oneXTwo('1.80', '3.50', '3.90'));
    const refused = await form.send({ odds0: '1.95' });
    expect(refused.text).toMatch(/no longer as your page showed it.*Base price of [^:]+: 1\.80/);
    expect((await refused.send({ odds0: '1.75' })).text).toMatch(/Done\..*1\.80 → 1\.75/);
  });

  test('does not keep a suspension waiting when the base moves', async () => {
    const match = await fixture();
    const form = await trader.open(marketPage(match), 'override');
    await move(match, oneXTwo('1.80', '3.50', '3.90'));
    await form.send({ suspended0: 'on' });
    expect(await oddsOf(match)).toEqual(['3.50', '3.90']);
  });
});

describe('a trader’s own match', () => {
  const create = async (home, away, startsAt = lagos(5 * HOUR)) =>
    (await trader.open('matches', 'create')).send({ region: 'Kenya', league: 'Cup', home, away, startsAt });
  const pageOf = ({ location }) => /match\?id=\d+/.exec(location)[0];

  test.each([
    ['before', 'Early', false],
    ['after', 'Ended', true],
  ])('can be given its true start %s its result, which shows the late bets', async (_, home, isSettled) => {
    const [page, player] = [pageOf(await create(home, 'Rivals')), await site.player()];
    await trader.act(page, 'price', { type: '1x2', odds0: '2.00', odds1: '3.40', odds2: '3.60' });
    const pick = (await site.find(home)).pick('1x2', 'home');
    await player.ticket([pick], '100');
    await site.skip(2 * HOUR);
    const [late, startsAt] = [await player.ticket([pick], '100'), lagos(-HOUR)];
    if (isSettled) {
      await site.skip(5 * HOUR);
      await trader.act(page, 'settle', { ending: 'played', score: '0-1' });
      await site.settled();
    }
    const asked = await (await trader.open(page, 'edit')).send({ startsAt });
    expect(asked.text).toMatch(/has passed.*placed since then.*: 1\./);
    await asked.send({ confirmed: asked.question });
    expect(textOf(await trader.page('checks?show=bets'))).toMatch(
      new RegExp(`${home} v Rivals.* ${late} 6\\d min late`),
    );
  });

  test('is asked about if the same teams are already listed that day, in either order', async () => {
    await create('Twins', 'Others');
    const asked = await create('others', 'Twins FC', lagos(6 * HOUR));
    expect(asked.text).toMatch(/Twins v Others is already listed/);
    expect((await asked.send({ confirmed: asked.question })).location).toContain('match?id=');
    expect((await create('Twins', 'Others', lagos(200 * HOUR))).location).toContain('match?id=');
  });

  test('cannot have its sides swapped under another spelling', async () => {
    const page = pageOf(await create('Lefts', 'Rights'));
    expect((await (await trader.open(page, 'edit')).send({ home: 'RIGHTS', away: 'Lefts FC' })).text).toContain(
      'Swapping',
    );
  });
});
