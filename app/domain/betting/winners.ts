import { and, desc, eq, gt, isNull, lte, or, sql } from 'drizzle-orm';
import { maskLogin } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import { DAY, later } from '~/rules/time';
import { players } from '../players/tables';
import { protections } from '../protection/tables';
import type { Services } from '../services';
import { tickets } from './tables';

const SHOWN = 5;
/** Few players agree to be listed, and the search for them must not read a whole week's wins. */
const WINS_SEARCHED = 2000;

export interface Winner {
  /** A few digits of the number, or letters of the address. */
  masked: string;
  payout: Minor;
}

/** The last week's latest real wins, of players who agreed to be listed and are not on a break. */
export async function latestWinners({ db, clock }: Services, country: Country): Promise<Winner[]> {
  const now = clock.now();
  const wins = db
    .select({ playerId: tickets.playerId, stake: tickets.stake, payout: tickets.payout, settledAt: tickets.settledAt })
    .from(tickets)
    .where(and(sql`${tickets.status} = 'won'`, gt(tickets.settledAt, later(now, -7 * DAY))))
    .orderBy(desc(tickets.settledAt))
    .limit(WINS_SEARCHED)
    .as('wins');
  const rows = await db
    .select({ login: sql<string>`coalesce(${players.mobile}, ${players.email})`, payout: wins.payout })
    .from(wins)
    .innerJoin(players, eq(players.id, wins.playerId))
    .leftJoin(protections, eq(protections.playerId, players.id))
    .where(
      and(
        eq(players.showsWins, true),
        eq(players.country, country),
        gt(wins.payout, wins.stake),
        or(isNull(protections.breakUntil), lte(protections.breakUntil, now)),
      ),
    )
    .orderBy(desc(wins.settledAt))
    .limit(SHOWN);
  return rows.map(({ login, payout }) => ({
    masked: maskLogin(login),
    payout,
  }));
}
