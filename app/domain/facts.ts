import type { Tx } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import type { Minor } from '~/rules/money';
import type { Services } from './services';

type Happening =
  | { kind: 'ticket-won'; ticketId: number; payout: Minor }
  | { kind: 'lottery-won'; orderId: number; payout: Minor }
  | { kind: 'ticket-corrected'; ticketId: number; before: Minor; after: Minor }
  | { kind: 'ticket-voided'; ticketId: number; reason: string }
  | {
      kind: 'deposit-paid' | 'deposit-held' | 'withdrawal-paid' | 'withdrawal-returned';
      reference: string;
      amount: Minor;
    }
  | { kind: 'identity-passed' | 'identity-failed' }
  | { kind: 'password-changed' | 'payment-password-changed' | 'mobile-changed' };

/** Something that happened to a player, which other parts of the platform react to. */
export interface Fact {
  playerId: number;
  /** Names the event, so that a reaction can be repeated without effect. */
  key: string;
  content: Happening;
}

export const FACTS_RECORDED: Job<{ facts: Fact[] }> = { name: 'facts-recorded' };

/** The facts commit with the change that they tell of. Reactions follow in a job. */
export async function recordFacts({ jobs }: Services, tx: Tx, facts: Fact[]): Promise<void> {
  if (facts.length > 0) await jobs.send(tx, FACTS_RECORDED, { facts });
}
