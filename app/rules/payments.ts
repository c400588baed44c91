import { shareOf } from './exact';
import type { HouseRules, Range } from './house-rules';
import type { Minor } from './money';
import { accept, refuse, type Refusal, type Result } from './refusal';
export interface PaymentQuote {
  /** What passes through the provider. */
  amount: Minor;
  fee: Minor;
  tax: Minor;
  /** What the wallet gains from a deposit, or loses to a withdrawal. */
  walletAmount: Minor;
}

export function quoteDeposit(amount: Minor, rules: HouseRules): Result<PaymentQuote> {
  const tax = shareOf(amount, rules.tax.deposit);
  return (
    outsideLimits(amount, rules.deposit, rules.wholeUnitsOnly) ??
    accept({ amount, fee: 0, tax, walletAmount: amount - tax })
  );
}

/** The player names the amount to receive; fee and tax are debited on top. */
export function quoteWithdrawal(amount: Minor, rules: HouseRules, to: 'mobile' | 'bank'): Result<PaymentQuote> {
  const { fee } = rules.withdrawal;
  const tax = shareOf(amount, rules.tax.withdrawal);
  return (
    outsideLimits(amount, rules.withdrawal, rules.wholeUnitsOnly && to === 'mobile') ??
    accept({ amount, fee, tax, walletAmount: amount + fee + tax })
  );
}

function outsideLimits(amount: Minor, { min, max }: Range, wholeUnitsOnly: boolean): Refusal | null {
  if (amount < min) return refuse('amount-too-low', { min });
  if (amount > max) return refuse('amount-too-high', { max });
  return wholeUnitsOnly && amount % 100 !== 0 ? refuse('amount-not-whole') : null;
}
