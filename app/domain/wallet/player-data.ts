import { eq, sql } from 'drizzle-orm';
import type { PlayerData } from '../player-data';
import { adjustments, requests, transfers, wallets } from './tables';

export const WALLET_DATA: PlayerData = {
  kept: [wallets, adjustments],
  internal: [transfers, requests],
  extracts: (playerId) => ({
    ledger: sql`select id, kind, reference, currency, created_at, account, amount
      from ${transfers} join entries on transfer_id = id where player_id = ${playerId} order by id`,
  }),
  unfinished: {
    money: (playerId) => sql`select from ${wallets} where player_id = ${playerId} and (cash <> 0 or held <> 0)`,
    adjustment: (playerId) => sql`select from ${adjustments} where player_id = ${playerId} and status = 'waiting'`,
  },
  anonymise: (tx, playerId) => tx.update(adjustments).set({ reason: '' }).where(eq(adjustments.playerId, playerId)),
};
