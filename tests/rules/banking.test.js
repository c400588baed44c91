import { constants, generateKeyPairSync, privateDecrypt } from 'node:crypto';
import { expect, test } from 'vitest';
import { readSiteSettings } from '~/server/registry';
import { securityCredentialOf } from '~/providers/payments/mpesa/payouts';
import { passesNubanCheck } from '~/rules/banking';
import { parseAmount } from '~/rules/typed-amount';
import { liveSettings } from '../support/live';

test.each([
  ['011', '0000014579', true],
  ['011', '0000000220', true],
  ['058', '1234567896', true],
  ['50457', '1234567895', true],
  ['057', '0000000000', false],
])('the NUBAN check of bank %s, account %s is %s', (bank, number, passes) =>
  expect(passesNubanCheck(bank, number)).toBe(passes),
);

test('19.99 is 1999 kobo', () => expect(parseAmount('19.99', 'ng').value).toBe(1999));

test('the M-Pesa credential is the password under PKCS#1 v1.5 padding', () => {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const credential = securityCredentialOf('initiator', publicKey.export({ type: 'spki', format: 'pem' }));
  const block = privateDecrypt(
    { key: privateKey, padding: constants.RSA_NO_PADDING },
    Buffer.from(credential, 'base64'),
  );
  expect(block.toString('latin1')).toSatisfy((text) => text.startsWith('\x00\x02') && text.endsWith('\x00initiator'));
});

test.each([
  [{ MPESA_CONSUMER_KEY: 'key' }, 'needs MPESA_CONSUMER_SECRET, MPESA_SHORTCODE, MPESA_PASSKEY'],
  [{ PAYSTACK_SECRET_KEY: 'sk_live_1' }, 'needs MODE=live'],
  [{ MPESA_CERTIFICATE: 'cert.cer' }, 'PEM'],
  [{ TAX_KE: 'ng-none' }, 'TAX_KE must be one of ke-2021, ke-2025'],
  [{ TAX_KE: 'ke-2021,ke-2025' }, 'TAX_KE must be'],
  [{ WITHDRAWAL_FEE_NG: '1,5' }, 'must be an amount'],
])('the settings %j are refused', (environment, message) =>
  expect(() => readSiteSettings(environment)).toThrow(message),
);

test.each([
  [{ MPESA_BASE_URL: undefined }, 'needs a live MPESA_BASE_URL'],
  [{ PAYSTACK_SECRET_KEY: 'sk_test_1' }, 'needs a live PAYSTACK_SECRET_KEY'],
])('a live site takes no money from a provider’s test system: %o', (change, message) => {
  const live = { ...liveSettings('http://127.0.0.1:1'), FEED: 'none', DATABASE_URL: 'postgres://127.0.0.1:1/none' };
  expect(readSiteSettings(live).MODE).toBe('live');
  expect(() => readSiteSettings({ ...live, ...change })).toThrow(message);
});
