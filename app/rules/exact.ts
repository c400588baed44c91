import { Decimal } from 'decimal.js';
import { minor, type Minor } from './money';

/** Fifty legs of up to twelve digits each, times a stake, fit in this precision without rounding. */
export const Exact = Decimal.clone({ precision: 800, rounding: Decimal.ROUND_DOWN, toExpNeg: -800, toExpPos: 800 });
export type Exact = Decimal;

export function product(factors: readonly Decimal.Value[]): Exact {
  return factors.reduce<Exact>((total, factor) => total.times(factor), new Exact(1));
}

/** For a figure that has been rounded already, so that each formula shows which way it rounds. */
export function toMinor(whole: Exact): Minor {
  return minor(whole.toNumber());
}

/** A rate's share of an amount, rounded down. */
export function shareOf(amount: Minor, rate: string): Minor {
  return toMinor(new Exact(amount).times(rate).floor());
}

/** `0.075` as `7.5%`. */
export function formatRate(rate: string): string {
  return `${new Exact(rate).times(100).toString()}%`;
}

/** Odds multiplied together: exact where that is short, and cut to six decimals where it is not. */
export function formatMultiplier(odds: Exact): string {
  if (odds.greaterThan('1e9')) return odds.toExponential(2);
  return odds.decimalPlaces() > 6 ? `${odds.toFixed(6)}…` : odds.toFixed(Math.max(2, odds.decimalPlaces()));
}
