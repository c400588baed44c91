import { addUp } from '~/lib/lists';
import { DAY, HOUR, readDate } from '~/rules/time';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const NUMERIC = /^(\d{1,2}) ?([-/.]) ?(\d{1,2}) ?[-/.] ?(\d{4}|\d{2})$/;
const YEAR_FIRST = /^(\d{4})[-/.]?(\d{2}|\d(?=\D))[-/.]?(\d{1,2})$/;
const TRAILING_TIME = /[ T]\d{1,2}:\d{2}(:\d{2}(\.\d+)?)? ?([ap]m|z)?$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
/** Dates further off than this say nothing by being nearer than others. */
const TOPICAL_MS = 90 * DAY;
const ukHour = new Intl.DateTimeFormat('en-GB', { timeZone: 'Europe/London', hour: 'numeric', hourCycle: 'h23' });

/**
 * Whether a file's dates put the day or the month first, or the index of a date that shows why that cannot be told.
 * The publisher writes dd/mm, padded with zeros, so that spelling is believed unless the file or the clock argues against it.
 */
export function dateOrderOf(
  cells: readonly string[],
  now: Date,
  hasResults: boolean,
): DateOrder | { ambiguousAt: number } {
  const readings = cells.map((cell, index) => ({
    index,
    cell: withoutTime(cell),
    dayFirst: readFileDate(cell, 'day-first'),
    monthFirst: readFileDate(cell, 'month-first'),
  }));
  const onlyDayFirst = readings.find(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const onlyMonthFirst = readings.find(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  if (onlyDayFirst && onlyMonthFirst) return { ambiguousAt: onlyMonthFirst.index };
  if (onlyDayFirst) return 'day-first';
  if (onlyMonthFirst) return 'month-first';

  const twoWay = readings.filter(({ dayFirst, monthFirst }) => dayFirst !== monthFirst);
  const [first] = twoWay;
  if (!first || twoWay.every(({ cell }) => cell.includes('.'))) return 'day-first';
  const isPublishers = twoWay.every(({ cell }) => /^\d\d\D\d\d\D/.test(cell));
  const daysIn = (order: 'dayFirst' | 'monthFirst'): number[] => [
    ...new Set(readings.flatMap((reading) => reading[order] ?? []).map(Date.parse)),
  ];
  const [dayFirst, monthFirst] = [daysIn('dayFirst'), daysIn('monthFirst')];
  // 08/11 and 08/12 are a month apart day first, but one weekend month first.
  const isDoubted =
    isOneRound(dayFirst) === isOneRound(monthFirst)
      ? distanceFrom(now, monthFirst, hasResults) < Math.min(TOPICAL_MS, distanceFrom(now, dayFirst, hasResults))
      : isOneRound(monthFirst);
  return isPublishers && !isDoubted ? 'day-first' : { ambiguousAt: first.index };
}

function isOneRound(days: readonly number[]): boolean {
  return Math.max(...days) - Math.min(...days) <= 7 * DAY;
}

/** How far the dates are from now, on average. A fixture in the past is a worse fit than one as far ahead. */
function distanceFrom(now: Date, days: readonly number[], hasResults: boolean): number {
  const gaps = days.map((day) => day + DAY / 2 - now.getTime());
  return addUp(gaps.map((gap) => (gap >= 0 ? gap : -gap * (hasResults ? 1 : 4)))) / gaps.length;
}

/** As `YYYY-MM-DD`, or null. */
export function readFileDate(cell: string, order: DateOrder): string | null {
  const text = withoutTime(cell).toLowerCase();
  const [, left, , right, year] = NUMERIC.exec(text) ?? [];
  if (year) return order === 'day-first' ? calendarDate(year, right, left) : calendarDate(year, left, right);

  if (/^[2-6]\d{4}$/.test(text)) return new Date(EXCEL_EPOCH + Number(text) * DAY).toISOString().slice(0, 10);
  const iso = YEAR_FIRST.exec(text);
  if (iso) return calendarDate(iso[1], iso[2], iso[3]);

  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  const [one, two, ...more] = text.match(/\d+/g) ?? [];
  if (month === 0 || more.length > 0) return null;
  return one?.length === 4 ? calendarDate(one, String(month), two) : calendarDate(two, String(month), one);
}

/** Minutes after midnight, or null. An empty cell is noon. */
export function readFileTime(cell: string): number | null {
  if (cell === '') return 12 * 60;
  if (/^0[.,]\d{3,}$|^0[.,][2-9]?5$/.test(cell)) return Math.round(Number(cell.replace(',', '.')) * 24 * 60);

  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?:[:.h](\d{2})(?::\d{2})?|(?= ?[ap])) ?(?:([ap])\.? ?m\.?)?$/.exec(cell.toLowerCase()) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

/** A time of day that a spreadsheet merged into the date, unless it is the midnight that it pads dates with. */
export function timeInDate(cell: string): string {
  const time =
    TRAILING_TIME.exec(cell)?.[0]
      .slice(1)
      .replace(/(\.\d+)?z?$/i, '') ?? '';
  return readFileTime(time) === 0 ? '' : time;
}

/** The files give UK time, even for foreign leagues. */
export function ukTime(date: string, minutes: number): Date {
  const asWinter = Date.parse(date) + minutes * 60_000;
  const isSummer = Number(ukHour.format(asWinter - HOUR)) === Math.floor(minutes / 60);
  return new Date(isSummer ? asWinter - HOUR : asWinter);
}

/** The UK's calendar day, as `YYYY-MM-DD`. */
export function ukDate(time: Date): string {
  const isSummerMidnight = time.getUTCHours() === 23 && Number(ukHour.format(time)) === 0;
  return new Date(time.getTime() + (isSummerMidnight ? HOUR : 0)).toISOString().slice(0, 10);
}

function withoutTime(cell: string): string {
  return cell.replace(TRAILING_TIME, '');
}

function calendarDate(year = '', month = '', day = ''): string | null {
  const fullYear = year.length === 2 ? `${Number(year) >= 70 ? 19 : 20}${year}` : year;
  return /^(19|20)/.test(fullYear) ? readDate(`${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`) : null;
}
