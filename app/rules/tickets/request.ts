import type { Minor } from '../money';
import type { SlipPick } from '../slip/state';
import type { TicketKind } from './kinds';

/** What a player asks for, on real matches or simulated ones. */
export interface BetRequest {
  requestId: string;
  kind: TicketKind;
  stakePerLine: Minor;
  picks: SlipPick[];
  sizes: number[];
  acceptOddsChange: boolean;
  couponId?: number;
}
