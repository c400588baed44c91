import { COUNTRIES, COUNTRY_CODES, type Country } from './countries';
import { minor, type Minor } from './money';
import { accept, refuse, type Result } from './refusal';

const PLAIN_OR_GROUPED = /^(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}( \d{3})+)$/;
const MAX_WHOLE_DIGITS = 12;

/** Reads an amount as people type it: `1,000`, `₦1 000.50`, `Ksh 1,000/=`. */
export function parseAmount(typed: string, country: Country): Result<Minor> {
  const trimmed = typed.normalize('NFKC').trim().toLowerCase();
  if (trimmed === '') return refuse('amount-missing');

  const text = withoutMarks(trimmed, country);
  const isForeign = (other: Country): boolean => other !== country && withoutMarks(text, other) !== text;
  if (COUNTRY_CODES.some(isForeign)) return refuse('amount-currency');
  if (/^[-−–].*\d/.test(text)) return refuse('amount-not-positive');
  if (/^[\d.]+e[-+]?\d+$/.test(text)) return refuse('amount-exponent');
  if (!/^[, .]*\d[\d, .]*$/.test(text)) return refuse('amount-unreadable');

  const [whole = '', fraction = '', ...extra] = text.split('.');
  if (extra.length > 0 || !PLAIN_OR_GROUPED.test(whole) || !/^\d*$/.test(fraction)) {
    return refuse(text.includes(',') ? 'amount-comma' : 'amount-unreadable');
  }
  if (fraction.length > 2) return refuse('amount-decimals');

  const digits = whole.replace(/\D/g, '');
  if (digits.length > MAX_WHOLE_DIGITS) return refuse('amount-absurd');
  const amount = minor(Number(digits + fraction.padEnd(2, '0')));
  return amount === 0 ? refuse('amount-not-positive') : accept(amount);
}

function withoutMarks(text: string, country: Country): string {
  return text.replace(COUNTRIES[country].currencyMarks, '').trim();
}
