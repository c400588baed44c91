import { eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Coupon, CouponBet } from '~/rules/coupons';
import { Exact } from '~/rules/exact';
import { GAME_TYPES, GAMES } from '~/rules/games/catalogue';
import { BALLS } from '~/rules/games/five-ninety';
import { quoteGame } from '~/rules/games/fixed-odds';
import { range, type GameBet } from '~/rules/games/picks';
import { atLeastZero, minus, times } from '~/rules/money';
import { groupBy, present } from '~/lib/lists';
import { accept, refuse } from '~/rules/refusal';
import type { Player } from '../players/accounts';
import { spendCoupon } from '../funding/spending';
import type { Services } from '../services';
import { draftBets } from './casino';
import { makeDraw } from './drawing';
import { holdForSale, pastDraws } from './draws';
import { draws } from './tables';
import { sellTickets, type TicketDraft } from './tickets';

export type LotteryGame = '5-90' | 'quick-3';

const TREND_DRAWS = 50;

export function buyLottery(
  services: Services,
  player: Player,
  {
    game,
    requestId,
    drawId,
    bets,
    couponId,
  }: { game: LotteryGame; requestId: string; drawId: number; bets: GameBet[]; couponId?: number },
): ReturnType<typeof sellTickets> {
  return sellTickets(services, player, { game, requestId, input: [drawId, bets, couponId] }, async (tx) => {
    const draw = await holdForSale(services, tx, game, drawId);
    const draft = draw.ok ? draftBets(services, player, game, bets) : draw;
    if (!draft.ok || !couponId) return draft.ok ? accept([{ ...draft.value, drawId }]) : draft;
    const coupon = await spendCoupon(
      tx,
      player.id,
      couponId,
      lotteryCouponBet(game, draft.value),
      services.clock.now(),
    );
    return coupon.ok ? accept([{ ...draftWithCoupon(draft.value, coupon.value), drawId }]) : coupon;
  });
}

export function lotteryCouponBet(game: LotteryGame, { stake, details }: TicketDraft): CouponBet {
  const bets = details.kind === 'bets' ? details.bets : [];
  return {
    gameType: GAME_TYPES.lottery,
    gameId: GAMES[game].id,
    stake,
    plays: bets.map(({ play }) => play),
    odds: Exact.min(...bets.map(({ pays }) => pays)).toString(),
  };
}

/** The net win, and so the tax, is the same with a coupon as without. */
export function draftWithCoupon(draft: TicketDraft, { id, faceValue }: Coupon): TicketDraft {
  return {
    ...draft,
    couponId: id,
    terms: { ...draft.terms, coupon: faceValue },
    potentialWin: atLeastZero(minus(draft.potentialWin, faceValue)),
  };
}

/** Shares are numbered in the order that they are sold. The last one closes the round, which is then drawn at once. */
export async function buyShares(
  services: Services,
  player: Player,
  { requestId, drawId, shares }: { requestId: string; drawId: number; shares: number },
): ReturnType<typeof sellTickets> {
  const bought = await sellTickets(
    services,
    player,
    { game: 'lucky-winner', requestId, input: [drawId, shares] },
    async (tx) => {
      const draw = await holdForSale(services, tx, 'lucky-winner', drawId);
      if (!draw.ok) return draw;
      const raffle = present(draw.value.raffle, 'a raffle');
      const sold = raffle.sold + shares;
      if (shares < 1 || sold > raffle.shares) return refuse('shares-left', { count: raffle.shares - raffle.sold });
      const quote = quoteGame(
        'lucky-winner',
        times(raffle.price, shares),
        { gross: new Exact(raffle.prize) },
        services.house[player.country],
      );
      if (!quote.ok) return quote;

      const closing = sold === raffle.shares && { closesAt: services.clock.now() };
      await tx
        .update(draws)
        .set({ raffle: { ...raffle, sold }, ...closing })
        .where(eq(draws.id, drawId));
      return accept([
        {
          ...quote.value,
          drawId,
          details: { kind: 'shares', first: raffle.sold + 1, last: sold, prize: raffle.prize },
        },
      ]);
    },
  );
  if (bought.ok) await makeDraw(services, drawId);
  return bought;
}

/** The numbers that the last draws gave most and least often. */
export async function hotAndCold(db: Db, game: LotteryGame): Promise<{ draws: number; hot: number[]; cold: number[] }> {
  const { items } = await pastDraws(db, game, { page: 1, size: TREND_DRAWS });
  const drawn = groupBy(
    items.flatMap(({ outcome }) => outcome?.numbers ?? []),
    (number) => number,
  );
  const ranked = range(1, game === '5-90' ? BALLS : 6).sort(
    (a, b) => (drawn.get(b)?.length ?? 0) - (drawn.get(a)?.length ?? 0),
  );
  const shown = items.length === 0 ? 0 : game === '5-90' ? 5 : 2;
  return { draws: items.length, hot: ranked.slice(0, shown), cold: ranked.reverse().slice(0, shown) };
}
