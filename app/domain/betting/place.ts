import { sql } from 'drizzle-orm';
import { jsonRows, rowsOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import { sportsCouponBet, withCoupon } from '~/rules/coupons';
import { Exact } from '~/rules/exact';
import { isStopped } from '~/rules/house-settings';
import { present } from '~/lib/lists';
import type { BonusStakes } from '~/rules/bonus';
import { minus, negated, plus, sum, ZERO, type Minor } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { TicketKind } from '~/rules/tickets/kinds';
import { liabilitiesOf } from '~/rules/tickets/liability';
import { quoteTickets, type PricedPick, type TicketQuote } from '~/rules/tickets/quote';
import type { BetRequest } from '~/rules/tickets/request';
import type { Player } from '../players/accounts';
import { spendBonus, spendCoupon } from '../funding/spending';
import type { Services } from '../services';
import { expectedOf, oddsOnOffer, readSelections, type Selection } from '../sports/offer';
import { postTransfers, type Transfer, type Wallet } from '../wallet/ledger';
import { once } from '../wallet/once';
import { withInPlayDelay } from './in-play';
import { takeOnLiability, type WeighedQuote } from './liability-cap';
import { ledgerName } from './tickets';

export interface PlacedTicket {
  id: number;
  stake: Minor;
  potentialWin: Minor;
}

/** Places all of the request's tickets or none. Prices, market state, limits and balance are checked in the transaction. */
export function placeBet(services: Services, player: Player, request: BetRequest): Promise<Result<PlacedTicket[]>> {
  const { requestId, kind, stakePerLine, picks, sizes, acceptOddsChange, couponId } = request;
  const input = [
    'bet',
    couponId,
    kind,
    stakePerLine,
    sizes,
    acceptOddsChange,
    picks.map(({ outcomeId, odds, banker }) => [outcomeId, new Exact(odds), banker]),
  ];

  return withInPlayDelay(services, (gate) =>
    once(services.db, { playerId: player.id, requestId, input }, async (tx, wallet) => {
      const house = services.house[player.country];
      if (isStopped(house, 'sports')) return refuse('betting-stopped');
      const selections = await readSelections(
        tx,
        picks.map(({ outcomeId }) => outcomeId),
      );
      const priced = priceNow(request, selections, services.clock.now());
      const quotes = priced.ok ? quoteTickets({ kind, stakePerLine, sizes, picks: priced.value }, house) : priced;
      const stopped = gate([...selections.values()], quotes.ok);
      if (stopped) return stopped;
      if (!quotes.ok) return quotes;
      const max = player.stakeLimit;
      if (max !== null && quotes.value.some(({ stake }) => stake > max)) return refuse('stake-over-own-limit', { max });
      const coupon = couponId
        ? await spendCoupon(tx, player.id, couponId, sportsCouponBet(kind, quotes.value), services.clock.now())
        : null;
      if (coupon && !coupon.ok) return coupon;

      const drafts = quotes.value.map((quote) => weighed(coupon ? withCoupon(quote, coupon.value) : quote));
      const issued = await issueTickets(services, tx, wallet, kind, drafts, couponId);
      // Last, because it may lock rows that other players' bets wait for.
      return (issued.ok && (await takeOnLiability(services, tx, player.country, drafts, selections))) || issued;
    }),
  );
}

function weighed(quote: TicketQuote): WeighedQuote {
  const legs = quote.picks.map((pick) => ({ ...pick, grade: null, deadHeat: 1 }));
  return { ...quote, liabilities: liabilitiesOf(quote, legs, quote.best) };
}

/** The server's prices for the picks, whatever the request says that they are. */
function priceNow(
  { picks, acceptOddsChange }: BetRequest,
  selections: Map<number, Selection>,
  now: Date,
): Result<PricedPick[]> {
  const priced: PricedPick[] = [];
  const unavailable: number[] = [];
  const changed: number[] = [];
  for (const { outcomeId, odds: seen, banker } of picks) {
    const selection = selections.get(outcomeId);
    const odds = selection && oddsOnOffer(selection, now);
    if (!selection || !odds) unavailable.push(outcomeId);
    else if (!acceptOddsChange && !new Exact(odds).equals(seen)) changed.push(outcomeId);
    else priced.push({ outcomeId, matchId: selection.match.id, odds, expected: expectedOf(selection.outcome), banker });
  }
  if (unavailable.length > 0) return refuse('pick-unavailable', undefined, unavailable);
  return changed.length > 0 ? refuse('odds-changed', undefined, changed) : accept(priced);
}

async function issueTickets(
  services: Services,
  tx: Tx,
  wallet: Wallet,
  kind: TicketKind,
  quotes: WeighedQuote[],
  couponId?: number,
): Promise<Result<PlacedTicket[]>> {
  const { playerId } = wallet;
  const placedAt = services.clock.now();
  const fromBonus = await spendBonus(tx, wallet, quotes.map(costOf), placedAt);
  const ids = await storeTickets(
    tx,
    quotes.map((quote, index) => ({ ...quote, bonusStakes: fromBonus[index] ?? [] })),
    { playerId, kind, couponId, placedAt },
  );
  const issued = quotes.map((quote, index) => ({ ...quote, ticketId: present(ids[index], 'a ticket for each quote') }));
  const debits = issued.map(({ ticketId, stake, excise, terms: { coupon = ZERO } }, index): Transfer => {
    const bonus = sum(fromBonus[index]?.map(({ amount }) => amount) ?? []);
    const movements = {
      cash: minus(plus(bonus, coupon), stake),
      bonus: negated(bonus),
      coupons: negated(coupon),
      stakes: minus(stake, excise),
      'tax-stake': excise,
    };
    return { playerId, key: `ticket:${ticketId}:stake`, kind: 'stake', ...ledgerName(ticketId), movements };
  });
  const posted = await postTransfers(services, tx, debits, [wallet]);
  return posted.ok
    ? accept(issued.map(({ ticketId, stake, best }) => ({ id: ticketId, stake, potentialWin: best.net })))
    : posted;
}

/** The tickets and their legs in one statement. Gives their ids in the order of the quotes. */
async function storeTickets(
  tx: Tx,
  quotes: (WeighedQuote & { bonusStakes: BonusStakes })[],
  { playerId, kind, couponId, placedAt }: { playerId: number; kind: TicketKind; couponId?: number; placedAt: Date },
): Promise<number[]> {
  const rows = quotes.map(({ sizes, lines, stake, excise, terms, best, liabilities, bonusStakes, picks }, place) => ({
    place,
    sizes,
    lines,
    stake,
    excise,
    terms,
    win: best.net,
    liabilities,
    bonus: bonusStakes,
    picks: picks.map(({ outcomeId: outcome, matchId: match, odds, banker }, position) => ({
      position,
      outcome,
      match,
      odds,
      banker,
    })),
  }));
  const columns =
    'place int, sizes int[], lines int, stake bigint, excise bigint, terms jsonb, win bigint, liabilities jsonb, bonus jsonb, picks jsonb';
  const stored = await rowsOf<{ id: number }>(
    tx,
    sql`with quotes as (select * from ${jsonRows(rows, columns)}),
    issued as (
      insert into tickets (player_id, kind, coupon_id, placed_at, sizes, lines, stake, excise, terms, potential_win, liabilities, bonus_stakes)
      select ${playerId}::bigint, ${kind}::text, ${couponId ?? null}::bigint, ${placedAt.toISOString()}::timestamptz,
        sizes, lines, stake, excise, terms, win, liabilities, bonus
      from quotes order by place returning id
    ),
    picked as (
      insert into legs (ticket_id, position, outcome_id, match_id, odds, banker)
      select id, pick.* from (select id, row_number() over (order by id) - 1 as place from issued) numbered
      join quotes using (place),
      jsonb_to_recordset(picks) as pick(position int, outcome bigint, match bigint, odds numeric, banker boolean)
    )
    select id from issued order by id`,
  );
  return stored.map(({ id }) => id);
}
