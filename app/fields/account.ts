import { GENDERS } from '~/domain/players/tables';
import { parseMobile, type Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { PROFILES } from '~/rules/country-profiles';
import type { Minor } from '~/rules/money';
import { REMINDER_MINUTES } from '~/rules/protection';
import { accept, refuse, type RefusalCode } from '~/rules/refusal';
import { parseAmount } from '~/rules/typed-amount';
import { withControl } from './controls';
import { digitsField, field, nameField, plainText, type Field } from './common';

type IdentityFields = 'firstName' | 'lastName' | 'idNumber';

export const CODE_PATTERN = /^\d{6}$/;

export const codeField = digitsField(CODE_PATTERN, 'code-wrong');
export const bankCodeField = digitsField(/^\w{2,12}$/, 'bank-invalid');
export const genderField = field((typed) => {
  const gender = GENDERS.find((known) => known === typed);
  return gender ? accept(gender) : refuse('gender-missing');
});
export const nicknameField = ownWordsField(30, 'nickname-missing');
export const addressField = ownWordsField(200, 'address-missing');
export const regionField = ownWordsField(60, 'not-in-list');

export function accountNumberField(country: Country): Field<string> {
  const { pattern, invalid } = PROFILES[country].bankAccount;
  return digitsField(pattern, invalid);
}

export function mobileField(country: Country, invalid: RefusalCode = 'mobile-invalid'): Field<Contact> {
  return field((typed) => {
    const mobile = parseMobile(typed, country);
    return mobile.ok || mobile.code === 'phone-missing' ? mobile : refuse(invalid);
  });
}

export function identityFields(country: Country): Record<IdentityFields, Field<string>> {
  const { pattern, invalid } = PROFILES[country].identity;
  return {
    firstName: nameField('first-name-missing'),
    lastName: nameField('last-name-missing'),
    idNumber: digitsField(pattern, invalid),
  };
}

/** An amount, or nothing for no limit. */
export function limitField(country: Country): Field<Minor | null> {
  const limit = field<Minor | null>((typed) => (typed.trim() === '' ? accept(null) : parseAmount(typed, country)));
  return withControl(limit, { inputMode: 'decimal' });
}

export const reminderField = field<number | null>((typed) => {
  if (typed === '') return accept(null);
  return REMINDER_MINUTES.includes(Number(typed)) ? accept(Number(typed)) : refuse('not-in-list');
});

function ownWordsField(most: number, missing: RefusalCode): Field<string> {
  const ownWords = field((typed) => {
    const words = plainText(most + 1).parse(typed.replace(/\p{Cf}/gu, ''));
    if (words === '') return refuse(missing);
    if (words.length > most) return refuse('too-long');
    return /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u.test(words) ? refuse('emoji') : accept(words);
  });
  return withControl(ownWords, { maxLength: most });
}
