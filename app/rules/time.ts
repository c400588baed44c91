import dayjs, { type Dayjs } from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';
import { COUNTRIES, type Country } from './countries';

dayjs.extend(utc);
dayjs.extend(customParseFormat);

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function later(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

/** What the country's clocks show. It is held as UTC so that the server's own zone plays no part. */
export function wallClock(time: Date, country: Country): Dayjs {
  return dayjs.utc(time).add(COUNTRIES[country].utcOffsetMinutes, 'minute');
}

/** The country's calendar day, as `YYYY-MM-DD`. */
export function localDay(time: Date, country: Country): string {
  return wallClock(time, country).format('YYYY-MM-DD');
}

export function startOfLocalDay(day: string, country: Country): Date {
  return dayjs.utc(day).subtract(COUNTRIES[country].utcOffsetMinutes, 'minute').toDate();
}

/** A real calendar date in one of the formats, as `YYYY-MM-DD`; otherwise null. */
export function readDate(text: string, formats: readonly string[] = ['YYYY-MM-DD']): string | null {
  for (const format of formats) {
    const date = dayjs.utc(text, format, true);
    if (date.isValid()) return date.format('YYYY-MM-DD');
  }
  return null;
}
