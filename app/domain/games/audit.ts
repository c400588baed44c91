import { sql } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import { GAMES } from '~/rules/games/catalogue';
import type { ProductRecord } from '../products';

const IS_FOR_GAME = isAnyOf(sql`product`, [...new Set(Object.values(GAMES).map(({ type }) => type))]);

export const GAMES_AUDIT: ProductRecord['audit'] = {
  books: {
    'game-tickets': sql`select format('Game ticket %s is %s, but was debited %s in %s transfers and paid %s in %s', coalesce(p.reference, 'G' || t.id),
          coalesce(t.status, 'unknown'), coalesce(p.staked, 0), coalesce(p.debits, 0), coalesce(p.paid, 0), coalesce(p.credits, 0))
        from game_tickets t full join (
          select player_id, game, reference, -sum(funds) filter (where kind = 'stake') staked, count(*) filter (where kind = 'stake') debits,
            coalesce(sum(cash) filter (where kind <> 'stake'), 0) paid, count(*) filter (where kind <> 'stake') credits
          from postings where ${IS_FOR_GAME} group by 1, 2, 3) p
          on p.reference = 'G' || t.id and p.player_id = t.player_id and p.game = t.game
        where (p.staked, p.debits, p.paid, p.credits, t.payout is null) is distinct from
          (t.stake, 1, coalesce((t.payout->>'net')::bigint, 0), (t.status in ('won', 'void'))::int, t.status = 'open')`,

    'game-draws': sql`select format('Game ticket G%s does not agree with draw %s', t.id, d.id) from game_tickets t join draws d on d.id = t.draw_id
        where t.status <> 'open' and (d.status = 'open' or t.outcome is distinct from d.outcome)`,
  },
  rules: {},
  pendingSettlements: sql`select count(*) from game_tickets t join draws d on d.id = t.draw_id where t.status = 'open' and d.status <> 'open'`,
};
