import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { encodeSlip, EMPTY_SLIP } from '~/rules/slip/state';
import { browserOf } from '../support/browser.js';
import { member } from '../support/promotions.js';
import { market, oneXTwo, openSite, played } from '../support/site.js';

const site = await openSite();
const VOID = { kind: 'unfinished', score: null };
const home = (match) => match.pick('1x2', 'home');
const fixtures = (count, odds = '2.00') =>
  Promise.all(
    Array.from({ length: count }, () =>
      site.fixture({ markets: [oneXTwo(odds, '3.40', odds === '2.00' ? '3.60' : '1.30')] }),
    ),
  );

/** A page's own words, with a bar between its parts. */
async function read({ country, token }, path, slip) {
  const browser = browserOf(site.url, { 'Country-Code': country.toUpperCase() });
  browser.cookies.set(`session_${country}`, token);
  if (slip) browser.cookies.set(`slip_${country}`, encodeSlip({ ...EMPTY_SLIP, requestId: 'a-slip-to-read', ...slip }));
  const [main] = /<main.*<\/main>/s.exec((await browser.send(path)).html);
  return main.replace(/(\s*<[^>]*>\s*)+/g, '|').replaceAll('\u00a0', ' ');
}
const ticketPage = (player, id) => read(player, `/ticketDetail?id=${id}`);

async function cashOutPart(player, id, stake) {
  const { data: offer } = await player.call('GET /sbt/api/t/cashout', { id });
  return (await player.call('POST /sbt/api/t/cashout', { ...offer, stake })).data.value;
}

async function couponHolder() {
  const player = await member(site);
  return [player, (await player.post('/coupon/signIn/api/signIn')).data.id];
}

describe('the slip', () => {
  test('does not add up singles that cannot all win, nor does their receipt', async () => {
    const [player, match] = [await site.player(), await site.fixture()];
    const picks = [home(match), match.pick('1x2', 'away')];
    expect(await read(player, '/betSlip', { kind: 'single', picks })).toContain('Each can pay|₦200.00 – ₦360.00');
    const { tickets } = (await player.bet(picks, '100', { type: 'single' })).data;
    const receipt = await read(player, `/betSlip?placed=${tickets.map(({ id }) => id).join('-')}`);
    expect(receipt).toContain('Total stake|₦200.00|Each can pay|₦200.00 – ₦360.00');
  });

  test('gives the tax on each of such singles', async () => {
    const [player, match] = [await site.player('ke'), await site.fixture()];
    const slip = { kind: 'single', picks: [home(match), match.pick('1x2', 'away')], stake: '100' };
    expect(await read(player, '/betSlip', slip)).toContain(
      'Tax on each win (20%)|Ksh 18.60 – Ksh 48.37|Total stake (2 bets)|Ksh 200.00|Each can pay|Ksh 167.44 – Ksh 286.50',
    );
  });

  test('does not call a return that tax leaves under the stake a win', async () => {
    const [player, match] = [
      await site.player('ke'),
      await site.fixture({ markets: [oneXTwo('1.05', '11.00', '21.00')] }),
    ];
    expect(await read(player, '/betSlip', { picks: [home(match)], stake: '100' })).toContain(
      'Potential return|Ksh 96.74',
    );
    const id = await player.ticket([home(match)], '100');
    expect(await read(player, '/my-bets')).toContain('Potential return|Ksh 96.74');
    await site.finish(match, played(1, 0));
    expect(await ticketPage(player, id)).toMatch(/\|Part back\|.*Paid to your balance\|Ksh 96.74/);
  });

  test('gives the total odds that its return is worked out from', async () => {
    const picks = [...(await fixtures(1, '1.91')), ...(await fixtures(1, '1.47'))].map(home);
    expect(await read(await site.player(), '/betSlip', { kind: 'multiple', picks })).toMatch(
      /Total odds\|2.8077\|.*Potential win\|₦280.77/,
    );
  });

  test('counts a system in lines', async () => {
    const picks = (await fixtures(3)).map(home);
    expect(await read(await site.player(), '/betSlip', { kind: 'system', picks })).toContain(
      'Total stake (3 lines)|₦300.00',
    );
  });

  test('says what part of a stake is bonus', async () => {
    const [player, match] = [await member(site, 'ng', '0'), await site.fixture()];
    await player.post('/funds/api/joinInRedPacketActivity');
    await player.deposit('1000');
    expect(await read(player, '/betSlip', { picks: [home(match)], stake: '1030' })).toMatch(
      /Paid from bonus[^|]*\|₦30.00/,
    );
  });
});

describe('a ticket', () => {
  test('is called won only if it made a gain', async () => {
    const outright = [market('outright', null, { Ada: '2.00', Bola: '1.80', Chidi: '9.00' })];
    const [player, race] = [
      await site.player(),
      await site.fixture({ markets: outright, home: 'Top scorer', away: '' }),
    ];
    const match = await site.fixture({ markets: [market('asian-handicap', -0.75, { home: '1.90', away: '1.90' })] });
    const ids = [
      await player.ticket([race.pick('outright', 'Ada')], '100'),
      await player.ticket([race.pick('outright', 'Bola')], '100'),
      await player.ticket([match.pick('asian-handicap', 'home')], '100'),
      await player.ticket([match.pick('asian-handicap', 'away')], '100'),
    ];
    await site.finish(match, played(2, 1));
    await site.finish(race, { kind: 'placings', winners: ['Ada', 'Bola'], nonRunners: [] });
    const tags = await Promise.all(
      ids.map(async (id) => /Ticket \d+ · [^|]*\|([^|]*)/.exec(await ticketPage(player, id))[1]),
    );
    expect(tags).toEqual(['Stake back', 'Part back', 'Half won', 'Half lost']);
  });

  test('that is partly cashed out keeps what was paid apart from what is left', async () => {
    const [player, match] = [await site.player(), await site.fixture()];
    const id = await player.ticket([home(match)], '1000');
    const part = await cashOutPart(player, id, '400');
    expect(await read(player, '/my-bets')).toContain(`Cashed out|₦${part}|Stake left|₦600.00|Potential win|₦1,200.00`);
    expect(await ticketPage(player, id)).toContain('Gross return|₦1,200.00|What is left can pay|₦1,200.00');
    await site.finish(match, VOID);
    const paid = (600 + Number(part)).toFixed(2);
    expect(await ticketPage(player, id)).toContain(`Stake left, returned|₦600.00|Paid in all, with cashouts|₦${paid}`);
  });

  test('gives the half-time score that settled it', async () => {
    const markets = [market('first-half-1x2', null, { home: '2.00', draw: '3.40', away: '3.60' })];
    const [player, match] = [await site.player(), await site.fixture({ markets })];
    const id = await player.ticket([match.pick('first-half-1x2', 'home')], '100');
    await site.finish(match, played(2, 1, [0, 1]));
    expect(await ticketPage(player, id)).toContain('Score 2–1 (0–1)|2.00|Lost');
  });

  test('that is void shows no excise, since that came back', async () => {
    const [player, match] = [await site.player('ke'), await site.fixture()];
    const id = await player.ticket([home(match)], '100');
    await site.finish(match, VOID);
    expect(await ticketPage(player, id)).toContain('Stake|Ksh 100.00|Stake returned in full|Ksh 100.00');
  });

  test('says where a coupon was taken off, and why it has no cashout', async () => {
    const [[player, couponId], match] = [await couponHolder(), await site.fixture()];
    const id = await player.ticket([home(match)], '250', { couponId });
    expect(await ticketPage(player, id)).toMatch(
      /× 2.00\|Gross return, less the coupon\|₦450.00.*cannot be cashed out/,
    );
    await site.finish(match, VOID);
    expect(await ticketPage(player, id)).toContain('Paid by coupon|₦50.00|Stake returned, less the coupon|₦200.00');
  });

  test('says which amount the cap cut', async () => {
    const [player, matches] = [await site.player('ng', '2000'), await fixtures(3, '36.50')];
    const id = await player.ticket(matches.map(home), '1000');
    await site.query(`update tickets set terms = jsonb_set(terms, '{reward,cap}', '"0.03"') where id = ${id}`);
    expect(await ticketPage(player, id)).toContain(
      'Gross return|₦48,627,125.00|Multiple Bet Reward (3%), cut to the cap of ₦50,000,000|₦1,372,875.00',
    );
  });
});

describe('a settled system', () => {
  test('shows the lines that paid, in both trees', async () => {
    const [player, matches] = [await site.player(), await fixtures(4)];
    const picks = matches.map((match, place) => ({ ...home(match), banker: place === 0 }));
    const id = await player.ticket(picks, '10', { type: 'system', sizes: [1, 2] });
    const results = [played(1, 0), played(0, 1), played(1, 0), VOID];
    for (const [place, match] of matches.entries()) await site.finish(match, results[place]);
    for (const path of ['/ticketDetail', '/pc/account/ticketDetail']) {
      const page = await read(player, `${path}?id=${id}`);
      expect(page).toMatch(
        /System 1, 2 of 3, and a banker.*\|3\. Home\|.*Stake, 6 lines at ₦10.*Gross return\|₦100.00/,
      );
      expect(page).toMatch(
        /Lines that paid: 3 of 6.*\|1 \+ 3 \+ 4\|4.00\|₦40.00\|1 \+ 3\|4.00\|₦40.00\|1 \+ 4\|2.00\|₦20.00\|/,
      );
    }
  });

  test('that was simulated shows them too', async () => {
    const [player, matches] = [await site.player(), await fixtures(8)];
    const selections = matches.map(home);
    const bet = { type: 'system', sizes: [1], stake: '10', selections, acceptOddsChange: true };
    let ticket;
    while (ticket?.status !== 'won')
      [ticket] = (await player.call('POST /ssim/api/create', { ...bet, requestId: randomUUID() })).data.tickets;
    const page = await read(player, `/lotteryTicketDetail/${ticket.id}`);
    const returns = [...page.matchAll(/\|\d\|[\d.]+\|₦([\d.]+)/g)].map(([, amount]) => Math.round(amount * 100));
    expect(page).toContain(`Lines that paid: ${returns.length} of 8`);
    expect(returns.reduce((all, each) => all + each)).toBe(Math.round(ticket.payout * 100));
  });

  test('lists thirty lines, and adds up the others', async () => {
    const [player, matches] = [await site.player(), await fixtures(8)];
    const id = await player.ticket(matches.map(home), '10', { type: 'system', sizes: [4] });
    for (const match of matches) await site.finish(match, played(1, 0));
    expect(await ticketPage(player, id)).toMatch(
      /70 of 70.*?(\|[\d +]+\|16.00\|₦160.00){30}\|Other lines that paid: 40\|₦6,400.00/,
    );
  });
});
