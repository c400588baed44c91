import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { cashOutAtTargets } from '~/domain/betting/auto-cashout';
import { pathTo } from '~/routes';
import { browserOf } from '../support/browser.js';
import { member, rule, stake, withBonus } from '../support/promotions.js';
import { oneXTwo, openSite, played } from '../support/site.js';

const site = await openSite();
const [WON, LOST] = [played(1, 0), played(0, 1)];

function browserFor({ token }) {
  const browser = browserOf(site.url);
  browser.cookies.set('session_ng', token);
  return browser;
}
/** A page's words, with a bar between its parts. */
const wordsOf = ({ html }) =>
  /<body.*/s
    .exec(html)[0]
    .replace(/<script.*?<\/script>/gs, '')
    .replace(/(\s*<[^>]*>\s*)+/g, '|');
const read = async (player, path) => wordsOf(await browserFor(player).send(path));
const messagesOf = async (player) =>
  (await player.call('POST /notice/api/list')).data.list.map(({ content }) => content);

describe('a ticket that a bonus paid for', () => {
  test('names the cash and the bonus in its win, and in its correction', async () => {
    const player = await withBonus(site, 30, 100);
    const { match, tickets } = await stake(site, player, '100', WON);
    const split = '₦60 went to your cash, and ₦140 to your bonus balance.';
    const page = await read(player, `/ticketDetail?id=${tickets[0]}`);
    expect(page).toContain(`You won ₦200|${split}`);
    expect(page).toContain('To your cash|₦60.00|To your bonus balance|₦140.00|Paid in all|₦200.00');
    expect(await messagesOf(player)).toContain(`It has paid you ₦200 in all. ${split}`);

    await rule(site, [match, LOST]);
    expect((await messagesOf(player))[0]).toContain(
      'Your cash changed by −₦60.00, and your bonus balance by −₦140.00.',
    );
  });

  test('says so when no cash moved, and the statement shows the bonus that did', async () => {
    const player = await withBonus(site, 0, 100);
    const { match } = await stake(site, player, '50', WON);
    expect(await read(player, '/home')).toContain('You won ₦100|All of it went to your bonus balance');
    await rule(site, [match, LOST]);
    expect((await messagesOf(player))[0]).toContain(
      'Your bonus balance changed by −₦100.00, and your cash did not change.',
    );

    const page = await read(player, pathTo('statement', 'mobile'));
    expect(page.match(/[^|]+ bonus(?=\|)/g)).toEqual([
      '−₦100.00 bonus',
      '+₦100.00 bonus',
      '−₦50.00 bonus',
      '+₦100.00 bonus',
    ]);
    const rows = parse((await browserFor(player).send('/statement.csv')).html, { columns: true, bom: true });
    expect(rows.map(({ Bonus }) => Bonus).slice(0, 4)).toEqual(['-100.00', '100.00', '-50.00', '100.00']);
  });
});

test('cash that goes back to bonus is not called a reversed reward', async () => {
  const player = await withBonus(site, 1000, 100);
  const { match } = await stake(site, player, '500', LOST);
  await rule(site, [match, { kind: 'unfinished', score: null }]);
  expect(await read(player, pathTo('statement', 'mobile'))).toMatch(
    /Cash moved back to bonus by a correction\|[^|]*\|−₦100.00\|\+₦100.00 bonus/,
  );
});

test('a bonus says where it came from, and messages stored without such details still open', async () => {
  const player = await member(site, 'ng', '0');
  await player.post('/funds/api/joinInRedPacketActivity');
  await player.deposit('1000');
  await site.query(`insert into messages (player_id, key, content, created_at) values
    (${player.id}, 'a', '{"kind": "bonus-given", "amount": 50}', now()),
    (${player.id}, 'b', '{"kind": "ticket-corrected", "ticketId": 1, "before": 200, "after": 0}', now())`);
  expect(await messagesOf(player)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/added to your bonus balance. It is from the promotion “.*Packet.*”.$/i),
      '₦0.50 has been added to your bonus balance.',
      'After a correction this ticket pays ₦0 instead of ₦2. Your balance has been adjusted.',
    ]),
  );
});

describe('a cashout', () => {
  async function openTicket() {
    const [player, match] = [await site.player(), await site.fixture()];
    const id = await player.ticket([match.pick('1x2', 'home')], '1000');
    return { player, match, id, browser: browserFor(player), path: `/ticketDetail?id=${id}` };
  }
  /** The hidden fields of the page's form with this intent. */
  function formIn({ html }, intent) {
    const form = html.split('<form').find((each) => each.includes(`name="intent" value="${intent}"`));
    return Object.fromEntries(
      [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map(([, ...pair]) => pair),
    );
  }
  const post = (browser, path, fields) => browser.send(path, { method: 'POST', body: new URLSearchParams(fields) });
  const reprice = ({ key }, ...odds) => site.feed({ key, prices: { markets: [oneXTwo(...odds)], unlisted: 'keep' } });

  test('of a part shows what it pays, and then pays that once', async () => {
    const { player, browser, path } = await openTicket();
    const { location } = await post(browser, path, { ...formIn(await browser.send(path), 'quote'), stake: '400' });
    const preview = await browser.send(location);
    const [, pays] = /₦400.00\|Stake left on the ticket\|₦600.00\|You get\|₦([\d.]+)/.exec(wordsOf(preview));
    expect(await player.balance()).toBe('0.00');
    for (let sent = 0; sent < 2; sent++)
      expect((await post(browser, path, formIn(preview, 'part'))).location).toBe(path);
    expect(await player.balance()).toBe(pays);
  });

  test('of a part never takes the whole stake, nor pays less than it showed', async () => {
    const { player, match, browser, path } = await openTicket();
    const part = formIn(await browser.send(`${path}&part=400`), 'part');
    for (const intent of ['quote', 'part'])
      expect(wordsOf(await post(browser, path, { ...part, intent, stake: '1000' }))).toContain(
        'leave at least as much',
      );
    await reprice(match, '3.00', '3.40', '2.30');
    expect(wordsOf(await post(browser, `${path}&part=400`, part))).toMatch(
      /has dropped to (₦2\d\d\.\d\d).*You get\|\1/,
    );
    expect(await player.balance()).toBe('0.00');
  });

  test.each(['whole', 'part'])('says when another tab has taken a part: %s', async (intent) => {
    const { browser, path } = await openTicket();
    const stale = formIn(await browser.send(`${path}&part=300`), intent);
    await post(browser, path, formIn(await browser.send(`${path}&part=400`), 'part'));
    expect(wordsOf(await post(browser, `${path}&part=300`, stale))).toContain(
      'has just been cashed out, and ₦600 of its stake is left',
    );
  });

  test('that is automatic sends one message, and no pop-up of a win', async () => {
    const { player, match, browser, path } = await openTicket();
    await post(browser, path, { ...formIn(await browser.send(path), 'target'), target: '1100' });
    await reprice(match, '1.30', '5.00', '9.00');
    await cashOutAtTargets(site.services);
    await site.quiet();
    const paid = Number(await player.balance()).toLocaleString('en', { minimumFractionDigits: 2 });
    expect(await messagesOf(player)).toEqual([
      `The offer reached your target of ₦1,100, and ₦${paid} has been paid to your balance.`,
    ]);
    expect(await read(player, '/home')).not.toContain('You won');
  });
});
