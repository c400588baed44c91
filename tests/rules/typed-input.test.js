import { describe, expect, test } from 'vitest';
import { checkAge, parseBirthDate } from '~/rules/age';
import { parseMobile } from '~/rules/contact';
import { formatMoney } from '~/rules/money';
import { decodeSlip, EMPTY_SLIP, encodeSlip } from '~/rules/slip/state';
import { parseAmount } from '~/rules/typed-amount';

describe('amounts', () => {
  test.each([
    ['1000', 'ng', 1000_00],
    ['1,000', 'ng', 1000_00],
    ['1 000', 'ng', 1000_00],
    ['1\u00a0000', 'ng', 1000_00],
    ['1000.5', 'ng', 1000_50],
    ['₦1,000.00', 'ng', 1000_00],
    ['N500', 'ng', 500_00],
    ['NGN 500', 'ng', 500_00],
    ['Ksh 1,000/=', 'ke', 1000_00],
    ['KES50', 'ke', 50_00],
    ['  19.99 ', 'ng', 19_99],
    ['.5', 'ng', 50],
  ])('%j in %s is %i', (typed, country, value) => expect(parseAmount(typed, country)).toEqual({ ok: true, value }));

  test.each([
    ['', 'amount-missing'],
    ['1,5', 'amount-comma'],
    ['1.000,50', 'amount-comma'],
    ['0,500', 'amount-comma'],
    ['1e3', 'amount-exponent'],
    ['1.005', 'amount-decimals'],
    ['0', 'amount-not-positive'],
    ['0.00', 'amount-not-positive'],
    ['-5', 'amount-not-positive'],
    ['Ksh 100', 'amount-currency'],
    ['ten', 'amount-unreadable'],
    ['NaN', 'amount-unreadable'],
    ['10 0', 'amount-unreadable'],
    ['9'.repeat(30), 'amount-absurd'],
  ])('%j is refused as %s', (typed, code) => expect(parseAmount(typed, 'ng').code).toBe(code));

  test('are shown with separators and two decimals', () => {
    expect([formatMoney(123_456_789, 'ng'), formatMoney(-5, 'ke')]).toEqual(['₦1,234,567.89', '−Ksh\u00a00.05']);
  });
});

describe('mobile numbers', () => {
  test.each([
    ...['0712 345 678', '712345678', '254712345678', '+254 (0)712-345-678', '2540712345678', '00254712345678'].map(
      (typed) => [typed, 'ke', '+254712345678'],
    ),
    ['0112345678', 'ke', '+254112345678'],
    ...['0803 123 4567', '8031234567', '+234 803 123 4567', '234 0803 123 4567', '002348031234567'].map((typed) => [
      typed,
      'ng',
      '+2348031234567',
    ]),
  ])('%s in %s is %s', (typed, country, address) => expect(parseMobile(typed, country).value.address).toBe(address));

  test.each([
    ['0202012345', 'ke'],
    ['071234567', 'ke'],
    ['0803123456', 'ng'],
    ['+254712345678', 'ng'],
    ['08001234567', 'ng'],
    ['call me', 'ng'],
  ])('%s is refused in %s', (typed, country) => expect(parseMobile(typed, country).code).toBe('phone-invalid'));
});

test('a player comes of age on their eighteenth birthday', () => {
  expect(checkAge('2008-03-10', '2026-03-09').code).toBe('under-age');
  expect(checkAge('2008-03-10', '2026-03-10').ok).toBe(true);
  expect(checkAge('2008-02-29', '2026-02-28').code).toBe('under-age');
  expect(parseBirthDate('5/3/1990').value).toBe('1990-03-05');
  expect(parseBirthDate('1990-02-30').code).toBe('birth-date-invalid');
});

test('a slip survives its cookie, whatever was typed as the stake', () => {
  const slip = {
    requestId: 'abcdefgh1',
    kind: 'system',
    sizes: [2, 3],
    acceptOddsChange: false,
    stake: '₦1; x|"=',
    picks: [{ outcomeId: 7, odds: '1.50', banker: true }],
  };
  expect(encodeSlip(slip)).not.toMatch(/[\s;,"\\]/);
  expect(decodeSlip(encodeSlip(slip))).toEqual(slip);
  expect(decodeSlip('%%%|||')).toEqual(EMPTY_SLIP);
});
