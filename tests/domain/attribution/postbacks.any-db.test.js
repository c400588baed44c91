import { expect, test } from 'vitest';
import { ATTRIBUTION_SUBSCRIBER } from '~/domain/attribution/postbacks';
import { browserOf } from '../../support/browser';
import { member } from '../../support/promotions';
import { openSite } from '../../support/site';
import { standIn } from '../../support/stand-in';

const TAKEN = { events_received: 1, code: 0, requestId: 'r', status: 0, access_token: 'granted' };
const refusals = [];
const platforms = await standIn(() => ({ status: 200, body: refusals.shift() ?? TAKEN }));
const named = (prefix, ...names) =>
  Object.fromEntries(
    names.map((name) => [`${prefix}_${name}`, name.endsWith('URL') ? platforms.url : name.toLowerCase()]),
  );
const site = await openSite({
  LOG_LEVEL: 'silent',
  AD_EVENT_NAMES: 'tiktok.deposit=CompletePayment',
  ...named('META', 'BASE_URL', 'PIXEL_ID', 'ACCESS_TOKEN'),
  ...named('TIKTOK', 'BASE_URL', 'PIXEL_ID', 'ACCESS_TOKEN'),
  ...named('OPERA', 'BASE_URL', 'PARTNER', 'CVID'),
  ...named(
    'GOOGLE_ADS',
    'BASE_URL',
    'TOKEN_URL',
    'ACCOUNT_ID',
    'CLIENT_ID',
    'CLIENT_SECRET',
    'REFRESH_TOKEN',
    'REGISTRATION_ACTION',
    'DEPOSIT_ACTION',
  ),
});

/** A new player lands by an advert, logs in twice and deposits. Gives what the platform was sent. */
async function arrive(query) {
  platforms.requests.length = 0;
  const [player, browser] = [await member(site), browserOf(site.url, { 'user-agent': 'A phone' })];
  await browser.send(`/mapping/home/radio?${query}`);
  await browser.logIn(player);
  await browser.send('/mapping/home/television');
  await site.quiet();
  await player.deposit('250.50');
  const [{ data }] = await site.query(
    `select data from pgboss.job where name = 'report-deposits' order by created_on desc limit 1`,
  );
  await ATTRIBUTION_SUBSCRIBER.react(site.services, data.facts);
  await site.quiet();
  expect(await site.query(`select channel from sources where player_id = ${player.id}`)).toEqual([
    { channel: 'radio' },
  ]);
  return platforms.requests
    .filter(({ url }) => url.pathname !== '/')
    .map(({ url, headers, body }) => ({
      path: url.pathname,
      headers,
      ...(body ? JSON.parse(body) : Object.fromEntries(url.searchParams)),
    }));
}

test('Meta hears of the registration and the deposit, once each', async () => {
  const user_data = { client_user_agent: 'A phone', fbc: expect.stringMatching(/^fb\.1\.\d{13}\.Click_1$/) };
  expect(await arrive('fbclid=Click_1')).toMatchObject([
    {
      path: '/pixel_id/events',
      access_token: 'access_token',
      data: [{ event_name: 'CompleteRegistration', user_data }],
    },
    { data: [{ event_name: 'Purchase', custom_data: { currency: 'NGN', value: 250.5 } }] },
  ]);
});

test('TikTok does, under the operator’s name for the event', async () => {
  expect(await arrive('ttclid=t')).toMatchObject([
    {
      path: '/open_api/v1.3/event/track/',
      headers: { 'access-token': 'access_token' },
      data: [{ event: 'CompleteRegistration', user: { ttclid: 't' } }],
    },
    { data: [{ event: 'CompletePayment', properties: { value: 250.5 } }] },
  ]);
});

test('Google does, by each one’s own conversion action', async () => {
  expect(await arrive('wbraid=w')).toMatchObject([
    {
      path: '/v1/events:ingest',
      headers: { authorization: 'Bearer granted' },
      destinations: [{ productDestinationId: 'registration_action' }],
      events: [{ adIdentifiers: { wbraid: 'w' } }],
    },
    { destinations: [{ productDestinationId: 'deposit_action' }], events: [{ conversionValue: 250.5 }] },
  ]);
});

test('Opera does, and nobody hears of a player who came by no advert', async () => {
  expect(await arrive('click_id=o')).toMatchObject([
    { click_id: 'o', event_name: 'register' },
    { event_name: 'purchase', event_value: '250.50' },
  ]);
  expect(await arrive('')).toEqual([]);
});

test('an error that comes with HTTP 200 is tried again under the same id', async () => {
  refusals.push({ code: 40001 });
  await arrive('ttclid=again');
  await expect.poll(() => platforms.requests).toHaveLength(3);
  expect(new Set(platforms.requests.map(({ body }) => JSON.parse(body).data[0].event_id)).size).toBe(2);
});
