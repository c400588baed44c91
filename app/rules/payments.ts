import { shareOf } from './exact';
import type { HouseSettings, Range } from './house-settings';
import { minus, plus, ZERO, type Minor } from './money';
import { accept, refuse, type Refusal, type Result } from './refusal';
export interface PaymentQuote {
  /** What passes through the provider. */
  amount: Minor;
  fee: Minor;
  tax: Minor;
  /** What the wallet gains from a deposit, or loses to a withdrawal. */
  walletAmount: Minor;
}

export function quoteDeposit(amount: Minor, house: HouseSettings): Result<PaymentQuote> {
  const tax = shareOf(amount, house.tax.deposit);
  return (
    outsideLimits(amount, house.deposit, house.wholeUnitsOnly) ??
    accept({ amount, fee: ZERO, tax, walletAmount: minus(amount, tax) })
  );
}

/** The player names the amount to receive; fee and tax are debited on top. */
export function quoteWithdrawal(amount: Minor, house: HouseSettings, to: 'mobile' | 'bank'): Result<PaymentQuote> {
  const { fee } = house.withdrawal;
  const tax = shareOf(amount, house.tax.withdrawal);
  return (
    outsideLimits(amount, house.withdrawal, house.wholeUnitsOnly && to === 'mobile') ??
    accept({ amount, fee, tax, walletAmount: plus(amount, fee, tax) })
  );
}

function outsideLimits(amount: Minor, { min, max }: Range, wholeUnitsOnly: boolean): Refusal | null {
  if (amount < min) return refuse('amount-too-low', { min });
  if (amount > max) return refuse('amount-too-high', { max });
  return wholeUnitsOnly && amount % 100 !== 0 ? refuse('amount-not-whole') : null;
}
