import type { Currency } from '~/rules/countries';
import type { Minor } from '~/rules/money';

export interface PaymentOrder {
  /** Ours, and unique. Sending an order again under the same reference never moves money twice. */
  reference: string;
  amount: Minor;
  currency: Currency;
}

export type PayoutDestination =
  { kind: 'mobile'; number: string } | { kind: 'bank'; bankCode: string; number: string; name: string };

/** A provider's authenticated word on how a payment ended. */
export interface Evidence extends PaymentOrder {
  direction: 'deposit' | 'payout';
  outcome: 'paid' | 'failed';
}

export interface Bank {
  code: string;
  name: string;
}

/**
 * Starting a payment only makes it pending. It ends by evidence, from a callback or a look-up.
 * A call that throws has an unknown outcome, so the payment stays pending.
 */
export interface PaymentProvider {
  /** Also names its webhook: POST /hooks/{name}. */
  name: string;
  /** Gives the page where the player pays, unless they are prompted on their phone. */
  startDeposit: (
    order: PaymentOrder,
    payer: { contact: string; returnPath: string },
  ) => Promise<{ checkoutUrl: string | null }>;
  startPayout: (order: PaymentOrder, destination: PayoutDestination) => Promise<void>;
  /** Null while the payment has not ended. */
  lookUp: (reference: string) => Promise<Evidence | null>;
  /** Null unless the callback is authentic and well formed. */
  readCallback: (body: Buffer, header: (name: string) => string | undefined) => Evidence | null;
  banks: () => Promise<Bank[]>;
}
