import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { maskLogin } from '~/rules/contact';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import { asPlayer } from '../players/accounts';
import { players } from '../players/tables';
import { settledStakes } from '../stakes/tables';
import type { Agent } from './tables';

export interface Member {
  masked: string;
  joinedAt: Date;
  /** Until then, nothing shows that the player is not the agent, and so they earn nothing. */
  isVerified: boolean;
  staked: Minor;
  revenue: Minor;
}

/** Leaves out accounts that are known to be the agent's own. */
export function playersOf(agentId: number): SQL {
  return sql`select player_id from agent_players join players member on member.id = player_id join players agent on agent.id = agent_id
    where agent_id = ${agentId} and (member.person_key = agent.person_key) is not true`;
}

export async function agentsPlayers(
  db: Db,
  { playerId }: Agent,
  paging: Paging,
): Promise<Page<Member> & { total: number; active: number }> {
  const isOwn = sql`${players.id} in (${playersOf(playerId)})`;
  const rows = await db
    .select({
      player: players,
      staked: sql<Minor>`coalesce(sum(${settledStakes.stake}) filter (where ${settledStakes.counts}), 0)::bigint`,
      revenue: sql<Minor>`coalesce(sum(${settledStakes.revenue}), 0)::bigint`,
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
        isVerified: player.verifiedAt !== null,
      })),
      paging,
    ),
    total: await db.$count(players, isOwn),
    active: await db.$count(players, and(isOwn, hasPlayed)),
  };
}
