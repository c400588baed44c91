import { and, desc, eq, gt, isNull, lte, or, sql } from 'drizzle-orm';
import { rowsOf } from '~/platform/database/queries';
import { maskLogin } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import { DAY, later, MINUTE } from '~/rules/time';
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

/** The last week's largest, among the same players. */
export function biggestWins(
  services: Services,
  country: Country,
  withSports: boolean,
): Promise<(Winner & { game: string })[]> {
  return services.cache.get(`biggest wins ${country} ${withSports}`, MINUTE, () =>
    readBiggestWins(services, country, withSports),
  );
}

async function readBiggestWins(
  { db, clock }: Services,
  country: Country,
  withSports: boolean,
): Promise<(Winner & { game: string })[]> {
  const now = clock.now().toISOString();
  const rows = await rowsOf<{ login: string; game: string; payout: Minor }>(
    db,
    sql`select coalesce(mobile, email) as login, game, payout from players
      join (
        select player_id, game, (payout->>'net')::bigint as payout, stake, settled_at from game_tickets where status = 'won'
        union all select player_id, 'sports', payout, stake, settled_at from tickets where status = 'won' and ${withSports}::boolean
      ) as wins on wins.player_id = players.id left join protections on protections.player_id = players.id
      where shows_wins and country = ${country} and payout > stake and settled_at > ${now}::timestamptz - interval '7 days'
        and (break_until > ${now}::timestamptz) is not true order by payout desc limit 10`,
  );
  return rows.map(({ login, ...win }) => ({ ...win, masked: maskLogin(login) }));
}
