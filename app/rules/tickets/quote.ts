import type { BettingSettings } from '../house-settings';
import { times, type Minor } from '../money';
import { accept, refuse, type Refusal, type Result } from '../refusal';
import { MAX_PICKS, MAX_SYSTEM_PICKS, type TicketKind } from './kinds';
import { countLines } from './lines';
import { bestPayout, exciseOn, type Payout, type Wager } from './payout';
import { rewardTerms } from './reward';

export interface PricedPick {
  outcomeId: number;
  matchId: number;
  odds: string;
  /** What a unit staked returns on average, which bounds the Multiple Bet Reward. */
  expected: string;
  banker: boolean;
}

export interface Order {
  kind: TicketKind;
  stakePerLine: Minor;
  picks: PricedPick[];
  sizes: number[];
}

export interface TicketQuote extends Wager {
  picks: PricedPick[];
  lines: number;
  best: Payout;
}

/** The tickets that an order makes. The slip shows these figures and placement stores them. */
export function quoteTickets(order: Order, house: BettingSettings): Result<TicketQuote[]> {
  const refusal = checkShape(order);
  if (refusal) return refusal;

  const groups = order.kind === 'single' ? order.picks.map((pick) => [pick]) : [order.picks];
  const quotes: TicketQuote[] = [];
  for (const picks of groups) {
    const sizes = order.kind === 'system' ? [...order.sizes].sort((a, b) => a - b) : [picks.length];
    const lines = countLines(picks, sizes);
    const stake = times(order.stakePerLine, lines);
    if (stake < house.stake.min) return refuse('stake-too-low', { min: house.stake.min });
    if (stake > house.stake.max) return refuse('stake-too-high', { max: house.stake.max });

    const terms = {
      exciseRate: house.tax.stake,
      winTaxRate: house.tax.netWin,
      maxPayout: house.maxPayout,
      reward:
        order.kind === 'multiple'
          ? rewardTerms(
              house.reward,
              picks.map(({ expected }) => expected),
            )
          : null,
    };
    const wager = { stake, excise: exciseOn(stake, terms.exciseRate), sizes, terms };
    const best = bestPayout(
      wager,
      picks.map((pick) => ({ ...pick, grade: null, deadHeat: 1 })),
    );
    quotes.push({ ...wager, picks, lines, best });
  }
  return accept(quotes);
}

function checkShape({ kind, picks, sizes }: Order): Refusal | null {
  const most = kind === 'system' ? MAX_SYSTEM_PICKS : MAX_PICKS;
  if (picks.length === 0) return refuse('slip-empty');
  if (picks.length > most) return refuse('too-many-picks', { count: most });
  if (new Set(picks.map(({ outcomeId }) => outcomeId)).size < picks.length) return refuse('duplicate-pick');
  if (kind !== 'system' && picks.some(({ banker }) => banker)) return refuse('bankers-need-system');
  if (kind === 'single') return null;
  if (picks.length < 2) return refuse('too-few-picks');

  const clashing = picks.filter((pick) => picks.some((other) => other !== pick && other.matchId === pick.matchId));
  if (clashing.length > 0)
    return refuse(
      'same-match',
      undefined,
      clashing.map(({ outcomeId }) => outcomeId),
    );
  if (kind === 'multiple') return null;

  const free = picks.filter(({ banker }) => !banker).length;
  const usable = new Set(sizes.filter((size) => Number.isInteger(size) && size >= 1 && size <= free));
  return sizes.length === 0 || usable.size < sizes.length ? refuse('system-sizes') : null;
}
