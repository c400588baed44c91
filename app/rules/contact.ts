import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { z } from 'zod';
import { COUNTRIES, type Country } from './countries';
import { PROFILES } from './country-profiles';
import { accept, refuse, type Result } from './refusal';

/** Where a player can be reached, which is also their login name. */
export interface Contact {
  channel: 'sms' | 'email';
  address: string;
}

/** Reads a mobile number as people type it, and gives its international form. */
export function parseMobile(typed: string, country: Country): Result<Contact> {
  const compact = typed.normalize('NFKC').replace(/[\s().\-‐-―\p{Cf}]/gu, '');
  if (compact === '') return refuse('phone-missing');

  const { dialCode } = COUNTRIES[country];
  const national = new RegExp(`^(?:(?:\\+|00)?${dialCode.slice(1)})?0?(\\d{9,10})$`).exec(compact)?.[1] ?? '';
  const { blocks, serviceNumbers } = PROFILES[country].mobiles;
  const isMobile = blocks.test(national) || parsePhoneNumberFromString(dialCode + national)?.getType() === 'MOBILE';
  return isMobile && !serviceNumbers?.test(national)
    ? accept({ channel: 'sms', address: dialCode + national })
    : refuse('phone-invalid');
}

export function parseEmail(typed: string): Result<Contact> {
  const email = z.string().max(254).email().safeParse(typed.trim().toLowerCase());
  return email.success ? accept({ channel: 'email', address: email.data }) : refuse('email-invalid');
}

/** A mobile number, or an e-mail address where the country offers that. */
export function parseContact(typed: string, country: Country): Result<Contact> {
  const isEmail = COUNTRIES[country].offersEmailLogin && typed.includes('@');
  if (COUNTRIES[country].offersEmailLogin && !isEmail && /\p{L}/u.test(typed)) return refuse('account-invalid');
  return isEmail ? parseEmail(typed) : parseMobile(typed, country);
}

/** `+254712345678` as `+254 712 345 678`; e-mail addresses are left alone. */
export function formatAddress(address: string): string {
  return (address.startsWith('+') && parsePhoneNumberFromString(address)?.formatInternational()) || address;
}

/** Enough for its owner to know it, and nobody else. */
export function maskLogin(login: string): string {
  return login.startsWith('+') ? `•••${login.slice(-3)}` : `${login.slice(0, 2)}•••`;
}
