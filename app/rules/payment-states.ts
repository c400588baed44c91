/**
 * A deposit is `pending`, then `paid` or `failed`. Money that arrived but cannot be credited is `held` for staff, and
 * then `paid` or `returned`. A payout is in `review` or `pending`, then `paid` or `failed`. One that is
 * stopped before it has been sent goes back to `review`.
 */
export type PaymentStatus = 'review' | 'pending' | 'paid' | 'failed' | 'held' | 'returned';

export type ReviewReason = 'large' | 'unstaked' | 'credentials' | 'by-hand';

/** Why a PayBill report is not taken at its word. */
export type ReportDoubt = 'other-shortcode' | 'other-sender' | 'other-address' | 'before-first-pull';

/** What can happen to a player while their payout waits. */
export type PayoutChange = 'locked' | 'in-debt' | 'number-changed' | 'credentials-changed' | 'account-removed';

export interface PaymentStep {
  step: 'requested' | 'review' | 'approved' | 'sent' | 'held' | 'paid' | 'failed' | 'returned';
  at: string;
  /** What staff wrote for the player. */
  note?: string;
  /** The member of staff. Players never see it. */
  by?: string;
}

export type FailureReason =
  'cancelled' | 'wrong-pin' | 'no-answer' | 'no-funds' | 'provider-limit' | 'declined' | 'reversed' | 'rejected';
