import type { Country } from '~/rules/countries';
import { Exact, formatRate, toMinor } from '~/rules/exact';
import type { HouseSettings } from '~/rules/house-settings';
import { formatMoney, minor, plus, type Minor } from '~/rules/money';
import { DAY } from '~/rules/time';
import type { AnyPage } from './page';

/** A digit too many or too few multiplies a value by about ten. */
const SLIP_FACTOR = 5;
/** Of what a price wins. 1.20 for 1.02 is as bad as 200 for 20. */
const PRICE_FACTOR = 3;
const LONG_PRICE = 50;
const RATE_POINTS = '0.1';
/** A wrong year is this far off at least. */
const FAR_DAYS = 300;
/** Effects are shown on this amount. */
const SAMPLE = minor(1000_00);

export function isFarFromUsual(was: number, is: number, factor = SLIP_FACTOR): boolean {
  return was > 0 && (is >= was * factor || is * factor <= was);
}

export function figureDoubt<Value extends number>(
  { t }: AnyPage,
  label: string,
  was: Value,
  is: Value,
  format: (value: Value) => string = String,
): string | false {
  if (!isFarFromUsual(was, is)) return false;
  const factor = Math.round(Math.max(was, is) / Math.min(was, is)).toLocaleString('en');
  return t('staffDoubts', is === 0 ? 'toNothing' : is > was ? 'rise' : 'fall', {
    label,
    factor,
    was: format(was),
    is: format(is),
  });
}

export function amountDoubt(page: AnyPage, label: string, was: Minor, is: Minor, country: Country): string | false {
  return figureDoubt(page, label, was, is, (amount) => formatMoney(amount, country));
}

/** Where there was no fee, the least withdrawal is the only measure of one. */
export function feeDoubt(
  page: AnyPage,
  label: string,
  { fee, min }: HouseSettings['withdrawal'],
  is: Minor,
): string | false {
  const { t, money, country } = page;
  if (fee > 0) return amountDoubt(page, label, fee, is, country);
  return (
    is * SLIP_FACTOR >= min &&
    t('staffDoubts', 'fee', { label, is: money(is), least: money(min), cost: money(plus(min, is)) })
  );
}

export function priceDoubt(
  { t, money }: AnyPage,
  label: string,
  was: string | null | undefined,
  is: string | null | undefined,
): string | false {
  if (!was || !is || !isFarFromUsual(Number(was) - 1, Number(is) - 1, PRICE_FACTOR)) return false;
  const [before, after] = [was, is].map((odds) => money(sampleTimes(odds)));
  return t('staffDoubts', 'price', { label, was, is, stake: money(SAMPLE), before, after });
}

/** For a market of two or three outcomes that has no earlier prices to go by. */
export function firstPriceDoubt({ t, money }: AnyPage, label: string, is: string | null): string | false {
  if (!is || Number(is) < LONG_PRICE) return false;
  return t('staffDoubts', 'firstPrice', { label, is, stake: money(SAMPLE), after: money(sampleTimes(is)) });
}

/** `shareOf` gives the part of an amount that a rate takes, where that is not the rate itself. */
export function rateDoubt(
  { t, money }: AnyPage,
  label: string,
  was: string,
  is: string,
  shareOf = (rate: string): string => rate,
): string | false {
  if (!isFarFromUsual(Number(was), Number(is)) && new Exact(is).minus(was).abs().lessThan(RATE_POINTS)) return false;
  const [before, after] = [was, is].map((rate) => money(sampleTimes(shareOf(rate))));
  return t('staffDoubts', 'rate', {
    label,
    was: formatRate(was),
    is: formatRate(is),
    of: money(SAMPLE),
    before,
    after,
  });
}

/** Questions a time that is most of a year from the one that it replaces or follows. */
export function timeDoubt({ t, at }: AnyPage, label: string, usual: Date, is: Date | null | undefined): string | false {
  const days = is ? Math.round((+is - +usual) / DAY) : 0;
  if (!is || Math.abs(days) < FAR_DAYS) return false;
  return t('staffDoubts', days > 0 ? 'muchLater' : 'muchEarlier', {
    label,
    is: at(is),
    days: Math.abs(days),
    usual: at(usual).slice(0, 'DD/MM/YYYY'.length),
  });
}

function sampleTimes(factor: string): Minor {
  return toMinor(new Exact(factor).times(SAMPLE).floor());
}
