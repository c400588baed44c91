import { and, eq, inArray, isNull, type SQLWrapper } from 'drizzle-orm';
import type { Services } from '../services';
import { announceMatch } from './changes';
import { markets, outcomes } from './tables';

/** Stops bets on the outcomes whose ids the query gives, since their liability has passed its cap. */
export async function holdAtCap(services: Services, outcomeIds: SQLWrapper): Promise<void> {
  const held = await services.db
    .update(outcomes)
    .set({ hold: 'cap' })
    .from(markets)
    .where(and(eq(markets.id, outcomes.marketId), inArray(outcomes.id, outcomeIds), isNull(outcomes.hold)))
    .returning({ matchId: markets.matchId });
  for (const matchId of new Set(held.map((each) => each.matchId))) await announceMatch(services, matchId);
}
