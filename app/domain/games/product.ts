import { sql } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import { GAME_NAMES, GAMES } from '~/rules/games/catalogue';
import { minus, ZERO } from '~/rules/money';
import { costOf } from '~/rules/tickets/payout';
import type { ProductRecord, SettledStake, StakeSummary } from '../products';
import { GAMES_AUDIT } from './audit';
import { gameTickets, playerSeeds, type GameTicket } from './tables';
import { ledgerName, ticketIdOf } from './tickets';

const PRODUCT_OF_GAME = sql.raw(
  `case game ${GAME_NAMES.map((game) => `when '${game}' then '${GAMES[game].type}'`).join(' ')} end`,
);

/** For virtual sports, the lottery and the casino alike. */
export const GAMES_RECORD: ProductRecord = {
  tickets: sql`select ${PRODUCT_OF_GAME} as product, game, 'G' || id as reference, player_id, status,
    status in ('won', 'lost') as counts, stake, (payout->>'net')::bigint as payout, settled_at from ${gameTickets}`,
  async summarise(db, references) {
    const found = await db
      .select()
      .from(gameTickets)
      .where(isAnyOf(gameTickets.id, references.map(ticketIdOf)));
    return found.map(summaryOf);
  },
  ticketPath: (reference, pathTo) => pathTo('gameTicket', { orderid: ticketIdOf(reference) }),
  audit: GAMES_AUDIT,
  playerData: { kept: [gameTickets], internal: [playerSeeds] },
};

function summaryOf(ticket: GameTicket): StakeSummary {
  const { playerId, status, couponId } = ticket;
  return {
    ...ledgerName(ticket),
    playerId,
    settled: status === 'open' ? null : settledStakeOf(ticket),
    isCorrected: false,
    coupon: couponId ? { id: couponId, isVoid: status === 'void' } : undefined,
  };
}

function settledStakeOf(ticket: GameTicket): SettledStake {
  const { status, excise, payout, placedAt, settledAt } = ticket;
  const stake = costOf(ticket);
  const counts = status === 'won' || status === 'lost';
  const revenue = counts && payout ? minus(ticket.stake, excise, payout.gross, payout.reward) : ZERO;
  return {
    stake,
    cashStake: stake,
    revenue,
    selections: 0,
    odds: '0',
    counts,
    placedAt,
    settledAt: settledAt ?? placedAt,
  };
}
