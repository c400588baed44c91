import type { Key } from '~/locales/translator';
import { Exact, formatMultiplier, product, toMinor } from '~/rules/exact';
import { formatMoney, minus, type Minor } from '~/rules/money';
import type { TicketStatus } from '~/rules/tickets/kinds';
import { countLines } from '~/rules/tickets/lines';
import { payingLines } from '~/rules/tickets/paying-lines';
import { costOf, factorOf, type Leg, type Wager } from '~/rules/tickets/payout';
import type { PayingLinesView, StatusTag } from '~/ui/tickets/types';
import type { Visit } from '~/visit/visit';

const LINES_LISTED = 30;

type Staked = Pick<Wager, 'stake' | 'terms'>;

/** A ticket is stored as won if it returned anything. It is called so, and coloured so, only if it made a gain. */
export function statusTag({ t }: Visit, ticket: Staked & { status: TicketStatus }, paid: Minor): StatusTag {
  const { status } = ticket;
  const gain = minus(paid, costOf(ticket));
  if (status === 'won' && paid === 0) return { look: 'void', label: t('grades', 'forfeited') };
  if (status === 'won' && gain <= 0) return { look: 'void', label: t('grades', gain < 0 ? 'part-back' : 'stake-back') };
  return { look: status === 'cashed-out' && gain <= 0 ? 'void' : status, label: t('grades', status) };
}

/** A void ticket's coupon can be used again. */
export function couponKey(status: TicketStatus): Key<'payout'> {
  return status === 'void' ? 'fromCouponVoid' : 'fromCoupon';
}

export function grossKey({ terms }: Staked): Key<'payout'> {
  return terms.coupon ? 'grossLessCoupon' : 'gross';
}

export function refundKey({ terms }: Staked): Key<'payout'> {
  return terms.coupon ? 'refundLessCoupon' : 'refund';
}

export function multiplierOf(legs: readonly Leg[]): string {
  const factors = legs.map(factorOf);
  return formatMultiplier(
    product(factors.map(({ numerator }) => numerator)).dividedBy(
      product(factors.map(({ denominator }) => denominator)),
    ),
  );
}

/** How a settled system's lines make up its gross return. Null for a ticket of one line, and where no line paid. */
export function payingLinesView({ t, country }: Visit, wager: Wager, legs: readonly Leg[]): PayingLinesView | null {
  const lines = countLines(legs, wager.sizes);
  const { count, listed, rest } = payingLines(wager, legs, LINES_LISTED);
  if (lines === 1 || count === 0) return null;

  const money = (amount: Exact): string =>
    amount.greaterThan(Number.MAX_SAFE_INTEGER) ? t('payingLines', 'overCap') : formatMoney(toMinor(amount), country);
  const rows = listed.map(({ places, odds, gross }) => ({
    line: places.map((place) => place + 1).join(' + '),
    odds: formatMultiplier(odds),
    gross: money(gross),
  }));
  const more = count - listed.length;
  if (more > 0 || !rest.isZero())
    rows.push({ line: t('payingLines', more > 0 ? 'more' : 'rounding', { more }), odds: '', gross: money(rest) });

  const each = new Exact(wager.stake - wager.excise).dividedBy(lines);
  return {
    title: t('payingLines', 'title', { paying: count, lines }),
    hint: t('payingLines', each.isInteger() ? 'hint' : 'hintAbout', { stake: toMinor(each.round()), country }),
    heads: [t('payingLines', 'line'), t('payingLines', 'odds'), t('payingLines', 'gross')],
    rows,
  };
}
