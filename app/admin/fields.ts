import { z } from 'zod';
import type { Country } from '~/rules/countries';
import { Exact, formatRate } from '~/rules/exact';
import type { Minor } from '~/rules/money';
import { readOdds } from '~/rules/odds';
import { accept, refuse, type RefusalCode } from '~/rules/refusal';
import { HOUR, later, MINUTE, readDate, startOfLocalDay, wallClock } from '~/rules/time';
import { parseAmount } from '~/rules/typed-amount';
import { field, plainText, type Field } from '~/web/fields';

export function textField(most: number, missing: RefusalCode | null = 'required'): Field<string> {
  return field((typed) => {
    const words = plainText(most + 1).parse(typed);
    if (words === '' && missing) return refuse(missing);
    return words.length > most ? refuse('too-long') : accept(words);
  });
}

export const WHY = { why: textField(300, 'why-missing') };
export const tickField = z.unknown().transform(Boolean);

export function wholeField(min: number, max: number): Field<number> {
  return field((typed) =>
    /^\s*\d{1,12}\s*$/.test(typed) && Number(typed) >= min && Number(typed) <= max
      ? accept(Number(typed))
      : refuse('number-invalid'),
  );
}

/** `7.5` or `7.5%` as the rate `0.075`. */
export function percentField(most = 100): Field<string> {
  return field((typed) => {
    const percent = /^\s*(\d{1,5}(\.\d{1,3})?)\s*%?\s*$/.exec(typed)?.[1];
    return percent && Number(percent) <= most
      ? accept(new Exact(percent).dividedBy(100).toString())
      : refuse('percent-invalid');
  });
}

export function percentText(rate: string): string {
  return formatRate(rate).slice(0, -1);
}

export function amountOrZeroField(country: Country): Field<Minor> {
  return field((typed) => (/^\s*0+(\.0+)?\s*$/.test(typed) ? accept(0) : parseAmount(typed, country)));
}

export const priceField = field((typed) => {
  const odds = readOdds(typed.trim());
  return odds ? accept(odds) : refuse('odds-invalid');
});

/** A time on the country's own clocks. */
export function momentField(country: Country): Field<Date> {
  return field((typed) => {
    const [, date = '', hour, minute] =
      /^\s*(20\d\d-\d\d-\d\d)[T ]([01]\d|2[0-3]):([0-5]\d)(:00)?\s*$/.exec(typed) ?? [];
    return readDate(date)
      ? accept(later(startOfLocalDay(date, country), Number(hour) * HOUR + Number(minute) * MINUTE))
      : refuse('time-invalid');
  });
}

export function momentText(time: Date | null, country: Country): string {
  return time ? wallClock(time, country).format('YYYY-MM-DDTHH:mm') : '';
}

/** Fields named `prefix0`, `prefix1` and so on, for a form whose rows come from the database. */
export function numbered<Value>(
  prefix: string,
  length: number,
  each: (place: number) => Field<Value>,
): Record<string, Field<Value>> {
  return Object.fromEntries(Array.from({ length }, (_, place) => [`${prefix}${place}`, each(place)]));
}
