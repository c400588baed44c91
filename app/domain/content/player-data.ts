import { sql, type SQL } from 'drizzle-orm';
import type { PlayerData } from '../player-data';
import { feedback } from './tables';

/** Written without logging in, with the player's number or e-mail address to answer to. */
function isLetterFrom(playerId: number): SQL {
  return sql`player_id is null and contact in (select unnest(array[mobile, email]) from players where id = ${playerId})`;
}

export const FEEDBACK_DATA: PlayerData = {
  personal: [feedback],
  extracts: (playerId) => ({ letters_as_visitor: sql`select * from ${feedback} where ${isLetterFrom(playerId)}` }),
  anonymise: (tx, playerId) => tx.delete(feedback).where(isLetterFrom(playerId)),
};
