import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { answerTo } from '~/domain/players/human-check';
import { browserOf } from '../../support/browser';
import { lastCode, lastText, register } from '../../support/money';
import { openSite } from '../../support/site';

const PARTNER_KEY = 'a-partner-key-of-32-characters-!';
const site = await openSite({ PARTNER_LOGIN_KEY: PARTNER_KEY, RETURN_ORIGINS: 'https://partner.example' });
const open = (name, fields, options) => site.call(`POST /user/un/${name}`, fields, options);
const isLoggedIn = async (token) => (await site.call('POST /user/api/queryPlayer', {}, { token })).code === 0;
const solved = ({ challenge }) => ({ 'Human-Check': `${challenge}.${answerTo(site.services.secrets, challenge)}` });

async function resetPassword(playerAccount, password) {
  const { verificationId } = (await open('getVerificationCode', { playerAccount })).data;
  await open('checkVerificationCode', { verificationId, code: await lastCode(site, playerAccount) });
  return { verificationId, reply: await open('retrievePwd', { verificationId, password }) };
}

describe('a code', () => {
  const begin = async (playerAccount) => {
    const { verificationId } = (
      await open('preregister', { playerAccount, birthDate: '31/01/1990', acceptTerms: true })
    ).data;
    return { verificationId, code: await lastCode(site, playerAccount) };
  };

  test('works once, and only for its own task', async () => {
    const step = await begin('8060000001');
    expect((await open('register', { ...step, password: 'secret12' })).reason, 'not yet confirmed').toBe(
      'code-expired',
    );
    expect((await open('authregister', step)).code).toBe(0);
    expect((await open('authregister', step)).reason).toBe('code-expired');
    expect((await open('retrievePwd', { ...step, password: 'secret12' })).reason).toBe('code-expired');
    expect((await open('register', { ...step, password: 'secret12' })).code).toBe(0);
  });

  test('takes five guesses however many come at once, and lasts ten minutes', async () => {
    const step = await begin('8060000002');
    const wrong = step.code === '000000' ? '000001' : '000000';
    const replies = await Promise.all(Array.from({ length: 12 }, () => open('authregister', { ...step, code: wrong })));
    expect(replies.filter(({ reason }) => reason === 'code-wrong')).toHaveLength(5);
    expect((await open('authregister', step)).reason).toBe('code-expired');

    const late = await begin('8060000003');
    await site.query(`update verifications set code_expires_at = code_expires_at - interval '10 minutes'`);
    expect((await open('authregister', late)).reason).toBe('code-expired');
  });

  test('is ended by a new one, of which a number gets five an hour, and five more after a human check', async () => {
    const first = await begin('8060000004');
    let { verificationId } = first;
    for (let sends = 1; sends < 5; sends++)
      ({ verificationId } = (await open('getVerificationCode', { verificationId })).data);
    const reasons = [];
    for (let sends = 0; sends < 6; sends++) {
      const { data } = await open('getVerificationCode', { playerAccount: '8060000004' });
      reasons.push(
        (await open('getVerificationCode', { playerAccount: '8060000004' }, { headers: solved(data) })).reason,
      );
    }
    expect(reasons).toEqual([...Array(5).fill(undefined), 'too-many-requests']);
    expect((await open('authregister', first)).reason).toBe('code-expired');
  });

  test('goes by e-mail in Nigeria only, and the account can then take a number', async () => {
    const player = await register(site, 'ng', 'player@example.com');
    expect((await open('getVerificationCode', player, { country: 'ke' })).reason).toBe('phone-invalid');
    const { verificationId } = (
      await player.call('POST /user/api/bindMobile', { mobile: '0806 000 0005', password: player.password })
    ).data;
    await player.call('POST /user/api/bindMobile', { verificationId, code: await lastCode(site, '8060000005') });
    for (const playerAccount of ['08060000005', 'Player@Example.com'])
      expect((await open('login', { ...player, playerAccount })).code).toBe(0);
    await expect.poll(() => lastText(site, 'player@example.com')).toContain('ending in 005');
  });
});

test('no form shows whether a number has an account', async () => {
  const [{ playerAccount: known }, unknown] = [await register(site), '8060000006'];
  for (const name of ['getVerificationCode', 'preregister']) {
    const [first, second] = await Promise.all(
      [known, unknown].map((playerAccount) =>
        open(name, { playerAccount, birthDate: '1990-01-31', acceptTerms: true }),
      ),
    );
    expect([first.code, Object.keys(first.data)]).toEqual([0, Object.keys(second.data)]);
    await expect.poll(() => lastText(site, name === 'preregister' ? known : unknown)).toContain('no code was sent');
  }
  const checks = [];
  for (let tries = 0; tries < 11; tries++) checks.push(await open('checkPlayerAccount', { playerAccount: known }));
  expect([checks[0].data, checks[10].reason]).toEqual([{ exists: true }, 'too-many-requests']);
});

describe('wrong passwords', () => {
  async function failTenTimes(playerAccount) {
    const reasons = [];
    for (let tries = 0; tries < 11; tries++) {
      let reply = await open('login', { playerAccount, password: 'wrong1' });
      if (reply.reason === 'human-check') {
        reasons.push('check');
        reply = await open('login', { playerAccount, password: 'wrong1' }, { headers: solved(reply.data) });
      }
      reasons.push(reply.reason);
    }
    return reasons;
  }

  test('lead to the human check and then a lock, with an account or without, and a reset lifts it', async () => {
    const player = await register(site);
    const expected = [
      ...Array(3).fill('wrong-login'),
      ...Array(7).fill(['check', 'wrong-login']).flat(),
      'login-locked',
    ];
    expect(await failTenTimes(player.playerAccount)).toEqual(expected);
    expect(await failTenTimes('8060000007')).toEqual(expected);

    const browser = browserOf(site.url);
    expect((await browser.logIn(player)).location).toBe('/locking');
    expect((await browser.send('/locking')).html).toContain('You can try again from');

    const { verificationId } = await resetPassword(player.playerAccount, 'newpass1');
    expect((await open('retrievePwd', { verificationId, password: 'again123' })).reason).toBe('code-expired');
    expect(await isLoggedIn(player.token)).toBe(false);
    expect((await open('login', { ...player, password: 'newpass1' })).code).toBe(0);
  });

  test('by others behind the same address cost a player a human check, not their login or their code', async () => {
    const [player, headers] = [await register(site), { 'x-forwarded-for': '192.0.2.7' }];
    for (let tries = 0; tries < 300; tries++)
      for (const allowance of ['failed-logins-per-address', 'codes-per-address'])
        await site.services.limits.take(allowance, '192.0.2.7');

    for (const name of ['login', 'getVerificationCode']) {
      const { reason, data } = await open(name, player, { headers });
      expect(reason).toBe('human-check');
      expect((await open(name, player, { headers: { ...headers, ...solved(data) } })).code).toBe(0);
    }
    const { data } = await open('login', player, { headers });
    const wrong = `${data.challenge}.${answerTo(site.services.secrets, data.challenge).replace(/^./, (digit) => (Number(digit) + 1) % 10)}`;
    for (let tries = 0; tries < 5; tries++)
      await open('login', player, { headers: { ...headers, 'Human-Check': wrong } });
    expect(
      (await open('login', player, { headers: { ...headers, ...solved(data) } })).reason,
      'a picture is spent by guessing',
    ).toBe('human-check');
  });
});

test('changing the password ends the other logins, and a device can be ended by itself', async () => {
  const player = await register(site);
  const logIn = async (password) =>
    (
      await open(
        'login',
        { ...player, password },
        {
          headers: {
            'user-agent': 'Opera/9.80 (Android; Opera Mini/36.2.2254/119.132; U; en) Presto/2.12.423 Version/12.16',
          },
        },
      )
    ).data.token;
  const other = await logIn(player.password);
  expect(
    (await player.call('POST /user/api/updatePwd', { oldPassword: player.password, newPassword: 'with space' })).reason,
  ).toBe('password-invalid');
  await player.call('POST /user/api/updatePwd', { oldPassword: player.password, newPassword: 'newpass1' });
  expect([await isLoggedIn(player.token), await isLoggedIn(other)]).toEqual([true, false]);

  const phone = await logIn('newpass1');
  const device = (await player.call('POST /user/api/devices')).data.list.find(({ current }) => !current);
  expect(device.device).toBe('Opera, Android');
  await player.call('POST /user/api/revokeDevice', device);
  expect(await isLoggedIn(phone)).toBe(false);
});

test('an idle login ends and says why, and a page that rereads itself does not keep it alive', async () => {
  const browser = browserOf(site.url);
  await browser.logIn(await register(site));
  const idle = (minutes) =>
    site.query(
      `update sessions set active_at = active_at - interval '${minutes} minutes' where id = (select max(id) from sessions)`,
    );
  await idle(100);
  await browser.send('/my-bets');
  await idle(100);
  expect((await browser.send('/my-bets', { headers: { referer: `${site.url}/my-bets` } })).status).toBe(200);
  await idle(21);
  const { location } = await browser.send('/my-bets');
  expect((await browser.send(location)).html).toContain('Log out automatically after not operating for a long time');
});

test('a login that was ended elsewhere says so once it is used', async () => {
  const browser = browserOf(site.url);
  await browser.logIn(await register(site));
  await site.query('delete from sessions where id = (select max(id) from sessions)');
  const { location } = await browser.send('/my-bets');
  expect((await browser.send(location)).html).toMatch(/role="status">Your login has ended/);
  expect(browser.cookies.get('session_ng')).toBe('');
});

test('a partner’s token logs in once, if it is signed, fresh and for this country', async () => {
  const player = await register(site);
  const now = Math.floor(Date.now() / 1000);
  const sign = (claims, key = PARTNER_KEY) =>
    new SignJWT({ sub: player.playerAccount, aud: 'ng', jti: randomUUID(), iat: now, exp: now + 120, ...claims })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(Buffer.from(key));
  const bad = [
    { exp: now - 60 },
    { iat: now - 3600, exp: now + 3600 },
    { aud: 'ke' },
    { jti: undefined },
    { sub: '8060000099' },
  ];
  for (const token of [
    'rubbish',
    await sign({}, PARTNER_KEY.toUpperCase()),
    ...(await Promise.all(bad.map((claims) => sign(claims)))),
  ])
    expect((await open('third/login', { token })).reason).toBe('partner-token');

  const token = await sign();
  const replies = await Promise.all([1, 2, 3].map(() => open('third/login', { token })));
  expect(replies.filter(({ data }) => data?.playerAccount === player.playerAccount)).toHaveLength(1);
});

test.each([
  ['https://partner.example/back?a=1', 'https://partner.example/back?a=1'],
  ['https://partner.example.evil.example/', '/home'],
  ['blob:https://partner.example/1', '/home'],
])('with an allow-list, %s leads to %s', async (next, target) => {
  expect(
    (await browserOf(site.url).submit(`/login?${new URLSearchParams({ next })}`, await site.player())).location,
  ).toBe(target);
});

test('the profile checks each field, keeps text as text, and fixes the birth date once verified', async () => {
  const player = await site.player('ke');
  const update = (fields) => player.call('POST /user/api/update', fields);
  const counts = await Promise.all(
    ['ke', 'ng'].map(async (country) => (await open('queryRegion', {}, { country })).data.list.length),
  );
  expect(counts).toEqual([47, 37]);
  expect((await update({ playerNick: ' ' })).msg).toBe('Please enter Nick Name');
  expect((await update({ address: 'Nairobi 🇰🇪' })).reason).toBe('emoji');
  expect((await update({ regionAll: 'Lagos' })).reason).toBe('not-in-list');
  expect((await update({ birthday: '1999-01-01' })).reason).toBe('birth-date-fixed');
  expect((await update({ playerNick: '"><i>x', regionAll: 'Kisumu', firstName: 'Other' })).data).toMatchObject({
    playerNick: '"><i>x',
    firstName: 'Test',
  });

  const browser = browserOf(site.url, { 'country-code': 'KE' });
  await browser.logIn(player);
  expect((await browser.send('/account/editProfile')).html).not.toContain('<i>x');
});
