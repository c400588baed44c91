import { expect, test } from 'vitest';
import { browserOf } from '../support/browser';
import { openSite } from '../support/site';
import { standIn } from '../support/stand-in';

let replies = [];
const recipients = (...codes) => ({
  status: 201,
  body: { SMSMessageData: { Message: '', Recipients: codes.map((statusCode) => ({ statusCode })) } },
});
const africasTalking = await standIn(() => replies.shift());
const site = await openSite({
  LOG_LEVEL: 'silent',
  SMS_BASE_URL: africasTalking.url,
  SMS_USERNAME: 'uwanja',
  SMS_API_KEY: 'key',
  SMS_SENDER_ID: 'UWANJA',
});

async function registering(playerAccount) {
  const browser = browserOf(site.url);
  await browser.submit('/register', { playerAccount, birthDate: '1990-01-31', terms: 'on' });
  return async () => (await browser.send('/registerCheck')).html;
}

test('an SMS is a form post, and is tried again after a fault that may pass', async () => {
  replies = [{ status: 401, body: 'The supplied authentication is invalid' }, recipients(101)];
  await expect.poll(await registering('0803 123 4567')).toContain('We have sent a message to +234 803 123 4567');
  const { headers, body, url } = africasTalking.requests[1];
  expect([url.pathname, headers.apikey]).toEqual(['/version1/messaging', 'key']);
  const form = Object.fromEntries(new URLSearchParams(body));
  expect(form).toEqual({
    username: 'uwanja',
    from: 'UWANJA',
    to: '+2348031234567',
    message: expect.stringMatching(/code is \d{6}/),
  });
  expect(JSON.stringify(await site.query('select data from pgboss.job'))).not.toContain('code is');
});

test.each([
  ['a blacklisted number', [406]],
  ['no recipients', []],
])('a 201 with %s is not sent, and the player is told', async (_, codes) => {
  replies = [recipients(...codes)];
  await expect.poll(await registering('0803 123 4568')).toContain('The message could not be delivered');
});
