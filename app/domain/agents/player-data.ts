import { eq, sql } from 'drizzle-orm';
import type { PlayerData } from '../player-data';
import { agentPlayers, agents, agentWeeks } from './tables';

export const AGENTS_DATA: PlayerData = {
  kept: [agents],
  internal: [agentPlayers, agentWeeks],
  unfinished: {
    commission: (playerId) => sql`select from transfers join entries on transfer_id = id
    where player_id = ${playerId} and account = 'agent' having sum(amount) <> 0`,
  },
  anonymise: (tx, playerId) => tx.update(agents).set({ status: 'rejected' }).where(eq(agents.playerId, playerId)),
};
