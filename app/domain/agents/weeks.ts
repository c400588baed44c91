import { and, eq, gte, sql } from 'drizzle-orm';
import { rowsOf, isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import {
  changeSince,
  mondayOf,
  withCommission,
  type AgentWeek,
  type CommissionRates,
  type LateLine,
  type PaidWeek,
} from '~/rules/commission';
import { COUNTRIES, type Country } from '~/rules/countries';
import { REWARD_KINDS } from '../wallet/tables';
import { playersOf } from './members';
import { agents, agentWeeks, type Agent } from './tables';

export interface ReportedWeek extends PaidWeek {
  isClosed: boolean;
  /** What changed during this week for weeks that had closed. Its commission was booked at once. */
  late: LateLine[];
}

export function ratesIn({ rates, earlierRates }: Agent, week: string): CommissionRates {
  return earlierRates.find(({ until }) => week < until)?.rates ?? rates;
}

/**
 * Works every week out afresh, and closes those that have ended. A closed week is reported as it closed, and any
 * difference as a late line in the open one. Oldest first. Under the agent's wallet's lock.
 */
export async function closeWeeks(tx: Tx, agent: Agent, country: Country, now: Date): Promise<ReportedWeek[]> {
  const { playerId: agentId, closedUntil } = agent;
  const monday = mondayOf(now, country);
  // Another process's clock may be ahead of this one's.
  const thisWeek = closedUntil && closedUntil > monday ? closedUntil : monday;
  const stored = await tx.select().from(agentWeeks).where(eq(agentWeeks.agentId, agentId)).orderBy(agentWeeks.week);
  const known = [thisWeek, ...stored.flatMap(({ week, shownIn }) => [week, shownIn])];
  const afresh = withCommission(await weeksAfresh(tx, agent, country, known), (week) => ratesIn(agent, week));

  const frozen = stored.filter(({ shownIn }) => shownIn < thisWeek);
  const written = afresh
    .filter(({ week }) => week < thisWeek)
    .flatMap((current) => {
      const { week } = current;
      if (!closedUntil || week >= closedUntil) return [{ agentId, week, shownIn: week, figures: current }];
      const before = frozen.filter((row) => row.week === week).map(({ figures }) => figures);
      const late = changeSince(before, current);
      return late ? [{ agentId, week, shownIn: thisWeek, figures: late }] : [];
    });
  await tx.delete(agentWeeks).where(and(eq(agentWeeks.agentId, agentId), gte(agentWeeks.shownIn, thisWeek)));
  if (written.length > 0) await tx.insert(agentWeeks).values(written);
  if (closedUntil !== thisWeek)
    await tx.update(agents).set({ closedUntil: thisWeek }).where(eq(agents.playerId, agentId));

  return afresh.flatMap((current) => {
    const rows = [...frozen, ...written].filter(({ shownIn }) => shownIn === current.week);
    const late = rows.filter(({ week }) => week !== current.week).map(({ figures }) => figures);
    const isClosed = current.week < thisWeek;
    const own = isClosed ? rows.find(({ week }) => week === current.week)?.figures : current;
    const isEmpty = !isClosed && late.length === 0 && !changeSince([], current);
    return own && !isEmpty ? [{ ...(own as PaidWeek), isClosed, late }] : [];
  });
}

/**
 * A ticket counts in the week of its first settlement, with its coupon. Any other gift costs when it is given, and
 * what the house gets back of it counts when that happens. The car is not the agent's cost.
 */
function weeksAfresh(db: Db, agent: Agent, country: Country, alsoWeeks: string[]): Promise<AgentWeek[]> {
  const local = sql`(at at time zone 'UTC') + make_interval(mins => ${COUNTRIES[country].utcOffsetMinutes}::int)`;
  return rowsOf<AgentWeek>(
    db,
    sql`with members as (${playersOf(agent.playerId)}),
      events as (
        select player_id, settled_at as at, stake * counts::int as stake, cash_stake * (counts and product = 'sports')::int as sports,
          revenue, 0 as bonus from settled_stakes join members using (player_id)
        union all
        select transfers.player_id, coalesce(settled_at, created_at), 0, 0, 0, -amount
        from transfers join members using (player_id) join entries on transfer_id = transfers.id
        left join settled_stakes using (product, reference)
        where account in ('promotions', 'coupons') and (settled_at is not null or ${isAnyOf(sql`kind`, REWARD_KINDS)})
          and (product is not null or reference not in (select 'R' || id from rewards join members using (player_id) where key like 'car:%'))
      ),
      counted as (
        select date_trunc('week', ${local})::date as week, events.* from events join players on players.id = player_id
        where verified_at is not null or ${local} < ${agent.verifiedFrom}::date
        union all select unnest(${sql.param(alsoWeeks)}::date[]), null, null, 0, 0, 0, 0
      )
      select to_char(week, 'YYYY-MM-DD') as week, count(distinct player_id) filter (where stake > 0) as players,
        sum(stake)::bigint as stakes, sum(sports)::bigint as "sportsStakes", sum(revenue)::bigint as revenue,
        sum(bonus)::bigint as bonuses
      from counted group by counted.week order by counted.week`,
  );
}
