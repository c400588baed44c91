import type { Country } from '../countries';
import { couponChoices, sportsCouponBet, withCoupon, type Coupon, type CouponChoice } from '../coupons';
import { formatMultiplier, formatRate, product } from '../exact';
import type { BettingSettings } from '../house-settings';
import { formatAmount, sum, withoutZeroCents, ZERO, type Minor } from '../money';
import { addUp } from '~/lib/lists';
import type { Refusal } from '../refusal';
import { MAX_SYSTEM_PICKS, type TicketKind } from '../tickets/kinds';
import { countLines } from '../tickets/lines';
import { quoteTickets, type PricedPick, type TicketQuote } from '../tickets/quote';
import { nextRewardStep, qualifyingLegs } from '../tickets/reward';
import { parseAmount } from '../typed-amount';
import { prospectOfQuotes, type Prospect } from './prospect';
import type { Slip } from './state';

export interface SlipTotals {
  lines: number;
  stake: Minor;
  excise: Minor;
  coupon: Minor;
  /** For a single line only. */
  odds: string | null;
  reward: Minor;
  rewardRate: string;
  /** Of each ticket's win. */
  taxes: Minor[];
  capped: boolean;
  prospect: Prospect;
}

export interface SlipFigures {
  kind: TicketKind;
  /** The kinds of ticket that this many picks can make. */
  kinds: TicketKind[];
  stake: string;
  systems: { size: number; lines: number; chosen: boolean }[];
  nextReward: { have: number; legs: number; rate: string } | null;
  exciseRate: string;
  taxRate: string;
  totals: SlipTotals | null;
  coupons: CouponChoice[];
  problem: Refusal | null;
}

export interface CurrentPrice {
  outcomeId: number;
  matchId: number;
  /** Null while it takes no bets. */
  odds: string | null;
  expected: string;
}

/** The bet that the slip stands for, once choices that no longer fit its picks are put right. */
export function termsOfSlip(
  slip: Slip,
  house: BettingSettings,
): Pick<Slip, 'kind' | 'sizes' | 'picks'> & { stake: string } {
  const kinds = kindsFor(slip.picks.length);
  const kind = kinds.includes(slip.kind) ? slip.kind : (kinds[1] ?? 'single');
  const stake = slip.stake ?? stakeText(house.defaultStake);
  if (kind !== 'system')
    return { kind, stake, sizes: [], picks: slip.picks.map((pick) => ({ ...pick, banker: false })) };

  const free = slip.picks.filter(({ banker }) => !banker).length;
  const chosen = slip.sizes.filter((size) => size <= free);
  return { kind, stake, sizes: chosen.length > 0 ? chosen : [Math.max(1, free - 1)], picks: slip.picks };
}

/** Everything that the slip shows, worked out by the code that places and pays tickets. */
export function figuresOf(
  slip: Slip,
  prices: readonly CurrentPrice[],
  house: BettingSettings,
  country: Country,
  wallet: { coupons: readonly Coupon[]; now: number },
): SlipFigures {
  const { kind, sizes, stake, picks: agreed } = termsOfSlip(slip, house);
  const picks = agreed.flatMap((pick): PricedPick[] => {
    const price = prices.find(({ outcomeId }) => outcomeId === pick.outcomeId);
    // A suspended pick counts at the price last seen, and promises no reward.
    return price
      ? [
          {
            ...pick,
            matchId: price.matchId,
            odds: price.odds ?? pick.odds,
            expected: price.odds ? price.expected : '1',
          },
        ]
      : [];
  });
  const amount = parseAmount(stake, country);
  const quotes = amount.ok ? quoteTickets({ kind, sizes, picks, stakePerLine: amount.value }, house) : amount;

  const choices = couponChoices(
    wallet.coupons,
    quotes.ok ? sportsCouponBet(kind, quotes.value) : null,
    slip.couponId,
    wallet.now,
  );
  const coupon = choices.find(({ isChosen, fault }) => isChosen && !fault);
  const have = qualifyingLegs(
    picks.map(({ odds }) => odds),
    house.reward,
  );
  const next = slip.kind === 'multiple' && !coupon ? nextRewardStep(have, house.reward) : null;
  const free = kind === 'system' ? picks.filter(({ banker }) => !banker) : [];
  return {
    kind,
    kinds: kindsFor(picks.length),
    stake,
    systems: free.map((_, index) => ({
      size: index + 1,
      lines: countLines(picks, [index + 1]),
      chosen: sizes.includes(index + 1),
    })),
    nextReward: next && { have, legs: next.legs, rate: formatRate(next.share) },
    exciseRate: formatRate(house.tax.stake),
    taxRate: formatRate(house.tax.netWin),
    totals: quotes.ok ? totalsOf(quotes.value.map((quote) => (coupon ? withCoupon(quote, coupon) : quote))) : null,
    coupons: choices,
    problem: quotes.ok ? null : quotes,
  };
}

export function stakeText(stake: Minor): string {
  return withoutZeroCents(formatAmount(stake));
}

export function kindsFor(picks: number): TicketKind[] {
  if (picks < 2) return ['single'];
  return picks >= 3 && picks <= MAX_SYSTEM_PICKS ? ['single', 'multiple', 'system'] : ['single', 'multiple'];
}

function totalsOf(quotes: readonly TicketQuote[]): SlipTotals {
  const total = (part: (quote: TicketQuote) => Minor): Minor => sum(quotes.map(part));
  const lines = addUp(quotes.map((quote) => quote.lines));
  return {
    lines,
    stake: total(({ stake }) => stake),
    excise: total(({ excise }) => excise),
    coupon: total(({ terms }) => terms.coupon ?? ZERO),
    odds: lines === 1 ? formatMultiplier(product(quotes.flatMap(({ picks }) => picks.map(({ odds }) => odds)))) : null,
    reward: total(({ best }) => best.reward),
    rewardRate: formatRate(quotes[0]?.best.rewardShare ?? '0'),
    taxes: quotes.map(({ best }) => best.tax),
    capped: quotes.some(({ best }) => best.capped),
    prospect: prospectOfQuotes(quotes),
  };
}
