import { addUp } from '~/lib/lists';
import { COUNTRIES, type Country } from './countries';

declare const brand: unique symbol;

/** Whole kobo or cents. It compares as a number does, but operators give plain numbers, so sums use the functions here. */
export type Minor = number & { readonly [brand]: 'Minor' };

export const ZERO = 0 as Minor;

/**
 * Where a number becomes money: a literal, parsed input, or the result of rounding. The mark below lets the bundler
 * leave a table of amounts out of scripts that do not use it.
 * @__NO_SIDE_EFFECTS__
 */
export function minor(units: number): Minor {
  if (!Number.isSafeInteger(units)) throw new RangeError(`${units} is not in whole minor units`);
  return (units || 0) as Minor;
}

export function sum(amounts: readonly Minor[]): Minor {
  return addUp(amounts) as Minor;
}

export function plus(...amounts: Minor[]): Minor {
  return sum(amounts);
}

export function minus(from: Minor, ...amounts: Minor[]): Minor {
  return (from - sum(amounts)) as Minor;
}

/** Zero stays zero, and never becomes -0. */
export function negated(amount: Minor): Minor {
  return minus(ZERO, amount);
}

export function absolute(amount: Minor): Minor {
  return Math.abs(amount) as Minor;
}

/**
 * For a count, such as a ticket's lines. A rate needs rounding, which `shareOf` does. An absurd stake can pass the
 * safe integers here, and is then refused by its limit like any other.
 */
export function times(amount: Minor, count: number): Minor {
  if (!Number.isInteger(count)) throw new RangeError(`${count} is not a count`);
  return (amount * count || 0) as Minor;
}

export function smallest(...amounts: Minor[]): Minor {
  return minor(Math.min(...amounts));
}

export function largest(...amounts: Minor[]): Minor {
  return minor(Math.max(...amounts));
}

export function atLeastZero(amount: Minor): Minor {
  return largest(ZERO, amount);
}

/** `123456` as `1234.56`, the form that the JSON API uses. */
export function toDecimalString(amount: Minor): string {
  const digits = String(Math.abs(amount)).padStart(3, '0');
  return `${amount < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** `123456` as `1,234.56`. */
export function formatAmount(amount: Minor): string {
  return toDecimalString(amount).replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** `123456` as `₦1,234.56`. */
export function formatMoney(amount: Minor, country: Country): string {
  return `${amount < 0 ? '−' : ''}${COUNTRIES[country].symbol}${formatAmount(absolute(amount))}`;
}

/** With its sign, whichever way it goes. */
export function formatChange(change: Minor, country: Country): string {
  return `${change > 0 ? '+' : ''}${formatMoney(change, country)}`;
}

/** Limits and presets read better without their `.00`. */
export function withoutZeroCents(formatted: string): string {
  return formatted.replace(/\.00$/, '');
}
