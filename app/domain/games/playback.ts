import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import { isAnyOf, rowsOf } from '~/platform/database/queries';
import { PLAYBACK_MS } from '~/rules/games/football-model';
import type { VirtualLeague } from '~/rules/games/virtual';
import { present } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import { later } from '~/rules/time';
import type { Services } from '../services';
import { wallets } from '../wallet/tables';
import { draws, gameTickets } from './tables';

/** The rounds that a page plays back: a player's own, or whichever of a league's has just kicked off. */
export type Watched = { ticketIds: readonly number[] } | { league: VirtualLeague };

export interface UnseenWinnings {
  cash: Minor;
  /** How much of the cash came from rounds that are still being played back. */
  unseen: Minor;
  /** When they began, in milliseconds of business time. */
  since: number | null;
}

/** One statement, so that a payout is in both amounts or in neither. */
export async function unseenWinnings(
  { db, clock }: Services,
  playerId: number,
  watched: Watched,
): Promise<UnseenWinnings> {
  const beganAt = sql`coalesce(${draws.closesAt}, ${gameTickets.settledAt})`;
  const earliest = later(clock.now(), -PLAYBACK_MS);
  const isWatched: SQL | undefined =
    'league' in watched
      ? and(eq(draws.game, 'virtual'), eq(draws.series, watched.league), gt(draws.closesAt, earliest))
      : and(isAnyOf(gameTickets.id, watched.ticketIds), gt(gameTickets.settledAt, earliest));
  const [row] = await rowsOf<UnseenWinnings>(
    db,
    sql`select (select ${wallets.cash} from ${wallets} where ${wallets.playerId} = ${playerId}) as cash,
        coalesce(sum((${gameTickets.payout} ->> 'net')::bigint), 0)::bigint as unseen,
        (extract(epoch from max(${beganAt})) * 1000)::bigint as since
      from ${gameTickets} left join ${draws} on ${draws.id} = ${gameTickets.drawId}
      where ${gameTickets.playerId} = ${playerId} and ${gameTickets.outcome} is not null and ${isWatched}`,
  );
  return present(row, 'a wallet');
}
