import { sql } from 'drizzle-orm';
import { rowsOf } from '~/platform/database/queries';
import { maskLogin } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import { MINUTE } from '~/rules/time';
import { allTickets } from '../products';
import type { Services } from '../services';

interface BigWin {
  masked: string;
  game: string;
  payout: Minor;
}

/** The last week's largest, of players who agreed to be listed and are not on a break. */
export function biggestWins(services: Services, country: Country, withSports: boolean): Promise<BigWin[]> {
  return services.cache.get(`biggest wins ${country} ${withSports}`, MINUTE, () =>
    readBiggestWins(services, country, withSports),
  );
}

async function readBiggestWins(
  { db, clock, products }: Services,
  country: Country,
  withSports: boolean,
): Promise<BigWin[]> {
  const now = clock.now().toISOString();
  const rows = await rowsOf<{ login: string; game: string; payout: Minor }>(
    db,
    sql`select coalesce(mobile, email) as login, coalesce(game, product) as game, payout from players
      join ${allTickets(products)} as wins on wins.player_id = players.id left join protections on protections.player_id = players.id
      where status = 'won' and (product <> 'sports' or ${withSports}::boolean)
        and shows_wins and country = ${country} and payout > stake and settled_at > ${now}::timestamptz - interval '7 days'
        and (break_until > ${now}::timestamptz) is not true order by payout desc limit 10`,
  );
  return rows.map(({ login, ...win }) => ({ ...win, masked: maskLogin(login) }));
}
