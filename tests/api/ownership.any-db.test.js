import { expect, test } from 'vitest';
import { CALLS } from '~/api/player/calls';
import { SCREENS } from '~/routes';
import { browserOf } from '../support/browser';
import { payer } from '../support/money';
import { HOUR, openSite, played } from '../support/site';

const site = await openSite();
const stranger = await payer(site, 'ng', '1000');
// Small ids collide across tables, so the owner's are put out of the range of the stranger's own.
for (const table of ['messages', 'bank_accounts', 'sessions'])
  await site.query(`alter table ${table} alter id restart with 7001`);
const owner = await payer(site, 'ng', '900000');
const finished = await site.fixture();
await owner.ticket([finished.pick('1x2', 'home')], '4321');
await site.skip(2 * HOUR);
await site.feed({ key: finished.key, result: played(1, 0) });
const later = await site.fixture();
const ticket = await owner.ticket([later.pick('1x2', 'home')], '4321');

const references = [(await owner.deposit('4321')).data.reference, (await owner.withdraw('432100')).data.reference];
const { playerCode } = (await owner.call('POST /user/api/queryPlayer')).data;

const OWNED = ['messages', 'bank_accounts', 'sessions', 'tickets', 'payments', 'wallets'];
// Without the columns that the passing of time alone changes.
const holdings = () =>
  Promise.all(
    OWNED.map((table) =>
      site.query(
        `select to_jsonb(owned) - 'check_at' as row from ${table} owned where player_id = ${playerCode} order by 1`,
      ),
    ),
  );

/** Everything that names something of the owner's, under every field that takes an id. */
async function probes() {
  await expect.poll(async () => (await holdings())[0]).toHaveLength(1);
  expect((await holdings()).slice(0, 3).map((rows) => rows.some(({ row }) => row.id === 7001))).toEqual([
    true,
    true,
    true,
  ]);
  return [
    ...[ticket, 7001].map((id) => ({ id, ticketId: id, rebet: id, placed: id, to: id, upTo: id })),
    ...references.map((reference) => ({ reference })),
  ];
}
const leaks = (text) =>
  /4,?321|432,?100|8,?642/.test(text.replace(/[\w-]{9,}|\d{5,}(?![.,]\d)/g, '')) || text.includes(owner.playerAccount);
// Remix writes a list as its items' places, such as [638,642], which would pass for 8,642.
const pageLeaks = (html) => leaks(html.replace(/\[\d+(,\d+)+\]/g, ''));
// Enough for each form and call to get past validation, and reach its id.
const FILLER = {
  bid: 'bid',
  requestId: 'request',
  value: '1',
  target: '5000',
  amount: '500',
  stake: '100',
  paymentPassword: stranger.password,
};

test('the owner’s own pages show what the strangers’ must not', async () => {
  const browser = browserOf(site.url);
  await browser.logIn(owner);
  for (const path of [
    `/ticketDetail?id=${ticket}`,
    `/rechargeSuccess?reference=${references[0]}`,
    `/withdrawPending?reference=${references[1]}`,
  ])
    expect(pageLeaks((await browser.send(path)).html), path).toBe(true);
});

test('no call gives or changes anything of another player’s', async () => {
  const [all, before] = [await probes(), await holdings()];
  for (const { route } of CALLS.filter((call) => !call.route.endsWith('logout'))) {
    for (const probe of all) {
      const reply = await stranger.call(route, { ...FILLER, ...probe });
      expect(reply.reason, route).not.toBe('server-error');
      expect(leaks(JSON.stringify(reply)), route).toBe(false);
    }
  }
  expect(await holdings()).toEqual(before);
  expect((await stranger.withdraw('500', { to: 7001 })).reason).toBe('payee-missing');
});

test('no page or form gives or changes anything of another player’s', async () => {
  const browser = browserOf(site.url);
  await browser.logIn(stranger);
  const [all, before] = [await probes(), await holdings()];
  const csrf = /name="csrf" value="(\w+)"/.exec((await browser.send('/account')).html)[1];
  const intents = {
    myBets: ['whole', 'part', 'target'],
    ticket: ['whole', 'part', 'target'],
    limits: ['revoke'],
    withdraw: ['confirm'],
    checkout: ['paid'],
  };

  for (const [name, { mobile }] of Object.entries(SCREENS).filter(([screen]) => screen !== 'logout')) {
    for (const probe of all) {
      const path = `${mobile}?${new URLSearchParams(probe)}`;
      const replies = [await browser.send(path)];
      for (const intent of intents[name] ?? (['messages', 'bankAccounts'].includes(name) ? [''] : []))
        replies.push(
          await browser.send(path, {
            method: 'POST',
            body: new URLSearchParams({ ...FILLER, ...probe, csrf, intent }),
          }),
        );
      for (const { status, html } of replies) expect([status < 500, pageLeaks(html)], path).toEqual([true, false]);
    }
  }
  expect(browser.cookies.get('slip_ng') ?? '', 'no rebet of the owner’s ticket').not.toContain(
    later.pick('1x2', 'home').outcomeId + ':',
  );
  expect(await holdings()).toEqual(before);
  expect(await site.query('select outcome from sandbox_payments where amount = 432100')).toEqual([{ outcome: null }]);
});
