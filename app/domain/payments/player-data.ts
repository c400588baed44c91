import { eq, sql } from 'drizzle-orm';
import type { PlayerData } from '../player-data';
import { payments } from './tables';

export const PAYMENTS_DATA: PlayerData = {
  kept: [payments],
  unfinished: {
    payment: (playerId) =>
      sql`select from ${payments} where player_id = ${playerId} and status in ('review', 'pending', 'held')`,
  },
  anonymise: (tx, playerId) =>
    tx.update(payments).set({ party: null, sealedDestination: null }).where(eq(payments.playerId, playerId)),
};
