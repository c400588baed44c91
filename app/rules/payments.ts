import { shareOf } from './exact';
import type { HouseSettings, Range } from './house-settings';
import { largest, minus, plus, smallest, ZERO, type Minor } from './money';
import { accept, refuse, type Refusal, type Result } from './refusal';

/** What one payment by a method can be, whatever the house allows. */
export interface MethodLimits extends Partial<Range> {
  wholeUnitsOnly: boolean;
}

export interface PaymentQuote {
  /** What passes through the provider. */
  amount: Minor;
  fee: Minor;
  tax: Minor;
  /** What the wallet gains from a deposit, or loses to a withdrawal. */
  walletAmount: Minor;
}

export function quoteDeposit(amount: Minor, house: HouseSettings, method: MethodLimits): Result<PaymentQuote> {
  const tax = shareOf(amount, house.tax.deposit);
  return (
    outsideLimits(amount, house.deposit, method) ?? accept({ amount, fee: ZERO, tax, walletAmount: minus(amount, tax) })
  );
}

/** The player names the amount to receive; fee and tax are debited on top. */
export function quoteWithdrawal(amount: Minor, house: HouseSettings, method: MethodLimits): Result<PaymentQuote> {
  const { fee } = house.withdrawal;
  const tax = shareOf(amount, house.tax.withdrawal);
  return (
    outsideLimits(amount, house.withdrawal, method) ??
    accept({ amount, fee, tax, walletAmount: plus(amount, fee, tax) })
  );
}

/** The amounts that both the house and the method allow. */
export function allowedRange(house: Range, { min = house.min, max = house.max }: MethodLimits): Range {
  return { min: largest(house.min, min), max: smallest(house.max, max) };
}

function outsideLimits(amount: Minor, house: Range, method: MethodLimits): Refusal | null {
  const { min, max } = allowedRange(house, method);
  if (amount < min) return refuse('amount-too-low', { min });
  if (amount > max) return refuse('amount-too-high', { max });
  return method.wholeUnitsOnly && amount % 100 !== 0 ? refuse('amount-not-whole') : null;
}
