import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { inTransaction, rowsOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { mondayOf, withCommission, type AgentWeek, type PaidWeek } from '~/rules/commission';
import { maskLogin } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { pageOf, type Page, type Paging } from '~/rules/lists';
import { sum, type Minor } from '~/rules/money';
import { refuse, type Result } from '~/rules/refusal';
import { asPlayer, profileOf } from '../players/accounts';
import { checkPassword } from '../players/credentials';
import type { LoggedIn } from '../players/sessions';
import { players } from '../players/tables';
import { settledStakes } from '../promotions/tables';
import type { Services } from '../services';
import { lockWallets, postCredits, postTransfers } from '../wallet/ledger';
import { once } from '../wallet/once';
import { loggedInAgent } from './programme';
import { agents, type Agent } from './tables';

export interface AgentReport {
  /** Oldest first. The week in progress is shown, but earns nothing until it ends. */
  weeks: (PaidWeek & { isClosed: boolean })[];
  earned: Minor;
  /** Below zero after a correction takes back commission that was already transferred. */
  available: Minor;
}

/** An agent's own second account earns them nothing. */
function playersOf(agentId: number): SQL {
  return sql`select player_id from agent_players join players member on member.id = player_id join players agent on agent.id = agent_id
    where agent_id = ${agentId} and (member.person_key = agent.person_key) is not true`;
}

/** Works commission out afresh from the tickets, and books the difference, so a corrected result corrects it. */
export function bookCommission(services: Services, agent: Agent): Promise<AgentReport> {
  return inTransaction(services.db, (tx) => bookWithin(services, tx, agent));
}

export async function bookAllCommission(services: Services): Promise<void> {
  for (const agent of await services.db.select().from(agents).where(eq(agents.status, 'approved')))
    await bookCommission(services, agent);
}

export async function transferCommission(
  services: Services,
  login: LoggedIn,
  { requestId, amount, paymentPassword }: { requestId: string; amount: Minor; paymentPassword: string },
): Promise<Result<null>> {
  const agent = await loggedInAgent(services, login);
  if (!agent.ok) return agent;
  // Until then, nothing shows that the agent's players are other people.
  if (!login.player.verified) return refuse('identity-required');
  const checked = await checkPassword(services, login.player, 'payment', paymentPassword);
  if (!checked.ok) return checked;
  const playerId = login.player.id;
  return once(services.db, { playerId, requestId, input: ['commission', amount] }, async (tx) => {
    const { available } = await bookWithin(services, tx, agent.value);
    if (amount > available) return refuse('amount-too-high', { max: Math.max(0, available) });
    const movements = { agent: -amount, cash: amount };
    return postTransfers(services, tx, [
      { playerId, key: `commission-out:${requestId}`, kind: 'commission-paid', reference: '', movements },
    ]);
  });
}

export async function agentsPlayers(
  db: Db,
  { playerId }: Agent,
  paging: Paging,
): Promise<
  Page<{ masked: string; joinedAt: Date; staked: Minor; revenue: Minor }> & { total: number; active: number }
> {
  const isOwn = sql`${players.id} in (${playersOf(playerId)})`;
  const rows = await db
    .select({
      player: players,
      staked: sql<number>`coalesce(sum(${settledStakes.stake}) filter (where ${settledStakes.counts}), 0)::bigint`,
      revenue: sql<number>`coalesce(sum(${settledStakes.revenue}), 0)::bigint`,
    })
    .from(players)
    .leftJoin(settledStakes, eq(settledStakes.playerId, players.id))
    .where(isOwn)
    .groupBy(players.id)
    .orderBy(desc(players.id))
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  const hasPlayed = sql`exists (select from settled_stakes where player_id = players.id and counts)`;
  return {
    ...pageOf(
      rows.map(({ player, ...sums }) => ({
        ...sums,
        masked: maskLogin(asPlayer(player).login),
        joinedAt: player.createdAt,
      })),
      paging,
    ),
    total: await db.$count(players, isOwn),
    active: await db.$count(players, and(isOwn, hasPlayed)),
  };
}

async function bookWithin(services: Services, tx: Tx, { playerId, rates, earlierRates }: Agent): Promise<AgentReport> {
  await lockWallets(tx, [playerId]);
  const { country } = await profileOf(tx, playerId);
  const local = sql`(at at time zone 'UTC') + make_interval(mins => ${COUNTRIES[country].utcOffsetMinutes}::int)`;
  const rows = await rowsOf<AgentWeek>(
    tx,
    sql`select to_char(date_trunc('week', ${local}), 'YYYY-MM-DD') as week, count(distinct player_id) filter (where stake > 0) as players,
        sum(stake)::bigint as stakes, sum(sports)::bigint as "sportsStakes", sum(revenue)::bigint as revenue, sum(bonus)::bigint as bonuses
      from (
        select player_id, settled_at as at, stake * counts::int as stake, cash_stake * (counts and is_sports)::int as sports,
          revenue, 0 as bonus from settled_stakes
        union all select player_id, created_at, 0, 0, 0, amount - final_balance * (status = 'expired')::int from rewards
          where key !~ '^(returned|car):' and (kind <> 'coupon' or status = 'used')
      ) as events where player_id in (${playersOf(playerId)}) group by 1 order by 1`,
  );
  const thisWeek = mondayOf(services.clock.now(), country);
  const weeks = withCommission(rows, (week) => earlierRates.find(({ until }) => week < until)?.rates ?? rates).map(
    (week) => ({ ...week, isClosed: week.week < thisWeek }),
  );
  const earned = sum(
    weeks.filter(({ isClosed }) => isClosed).map((week) => week.revenueCommission + week.stakeCommission),
  );

  const [books] = await rowsOf<{ booked: number; balance: number; times: number }>(
    tx,
    sql`select coalesce(sum(amount) filter (where kind = 'commission'), 0)::bigint as booked, coalesce(sum(amount), 0)::bigint as balance, count(*) as times
      from transfers join entries on transfer_id = id where player_id = ${playerId} and account = 'agent'`,
  );
  const { booked = 0, balance = 0, times = 0 } = books ?? {};
  const due = earned - booked;
  if (due !== 0)
    await postCredits(services, tx, [
      {
        playerId,
        key: `commission:${times}`,
        kind: 'commission',
        reference: '',
        movements: { commissions: -due, agent: due },
      },
    ]);
  return { weeks, earned, available: balance + due };
}
