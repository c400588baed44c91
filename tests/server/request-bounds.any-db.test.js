import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { browserOf } from '../support/browser';
import { openSite } from '../support/site';

const site = await openSite();
const browser = browserOf(site.url);
const [, version] = /"version":\s*"(\w+)"/.exec((await browser.send('/login')).html);
const numbered = (count) => Array.from({ length: count }, (_, index) => [`f${index}`, '1']);

/** `fetch` would tidy the path, and keep the host its own. */
const getAsSpelt = (path, headers) =>
  new Promise((resolve, reject) =>
    request(site.url, { path, headers }, async (reply) => resolve([reply.statusCode, await text(reply)]))
      .on('error', reject)
      .end(),
  );

test.each([
  ['a place far down a list', [['a[2000000]', '1']]],
  ['a deep name', [[`${'a.'.repeat(2000)}a`, '1']]],
  ['a long name', [['a'.repeat(50_000), '1']]],
  ['an intent for the form library', [['__intent__', 'x']]],
  ['a state for the form library', [['__state__', '{']]],
  ['a name that every object has', [['toString', '1']]],
  ['1,200 fields', numbered(1200)],
  ['one field 1,200 times', Array(1200).fill(['password', '1'])],
])('a form with %s is refused, in either encoding, and none of it comes back', async (_, fields) => {
  const multipart = fields.map(
    ([name, value]) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  for (const init of [
    { body: new URLSearchParams(fields) },
    { body: `${multipart.join('')}--b--\r\n`, headers: { 'content-type': 'multipart/form-data; boundary=b' } },
  ]) {
    const { status, html } = await browser.send('/login', { method: 'POST', ...init });
    expect(status).toBe(400);
    expect(html).toContain('The request could not be read');
    expect(html.length).toBeLessThan(1000);
  }
});

test('a form as wide as an outright’s prices is read', async () => {
  const { html } = await browser.submit('/login', {
    ...Object.fromEntries(numbered(1010)),
    playerAccount: '08039999999',
    password: 'wrong1',
  });
  expect(html).toContain('Wrong account or password');
});

test('a field’s whole 100 kB does not come back', async () => {
  const body = `playerAccount=${'<'.repeat(99_000)}`;
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const { status, html } = await browser.send('/login', { method: 'POST', body, headers });
  expect(status).toBe(200);
  expect(html.length).toBeLessThan(200_000);
});

const deep = '/a'.repeat(1000);
test.each([
  ['a path of many parts', deep, 414],
  ['a long query', `/sports?x=${'a'.repeat(4000)}`, 414],
  ['a long question about routes', `/__manifest?version=${version}${'&p=/sports'.repeat(800)}`, 414],
  ['a dot that leads to Remix’s own list of routes', `/./__manifest?version=${version}&p=${deep}`, 400],
  ['two escaped dots that do', `/a/%2E%2e/__manifest?version=${version}&p=${deep}`, 400],
  ['a host that does', '/a', 400, { host: `a/__manifest?version=${version}&p=${deep}#` }],
  ['a host that is no name', '/login', 400, { host: 'a b' }],
  ['a whole address for a path', 'http://a/login', 400],
])('an address with %s gets one line', async (_, path, status, headers = {}) => {
  expect(await getAsSpelt(path, headers)).toEqual([
    status,
    expect.stringMatching(
      status === 414 ? /^This address is too long.{0,80}$/ : /^The request could not be read.{0,80}$/,
    ),
  ]);
});

test('a page’s longest question about routes is answered', async () => {
  const [status, body] = await getAsSpelt(`/__manifest?version=${version}${'&p=/sports'.repeat(700)}`);
  expect([status, Object.keys(JSON.parse(body))]).toEqual([200, expect.arrayContaining(['mobile/sports'])]);
});

test.each(
  [
    ['a list or object has more than 500 items', `{"selections":[${Array(30_000).fill('{}')}]}`],
    ['the body has more than 5000 values', `{"selections":[${Array(100).fill(`[${Array(100).fill(0)}]`)}]}`],
    ['the body is nested more than 6 deep', `{"sizes":${'['.repeat(40_000)}${']'.repeat(40_000)}}`],
    ['no field may be named toString', '{"sizes":[{"toString":1}]}'],
  ].map(([detail, body]) => ({ detail, body })),
)('a call is refused unread when $detail', async ({ detail, body }) => {
  const headers = { 'user-token': (await site.player()).token };
  const reply = await fetch(`${site.url}/sbt/api/t/create`, { method: 'POST', body, headers });
  expect(await reply.json()).toMatchObject({ reason: 'bad-request', msg: expect.stringContaining(detail) });
});
