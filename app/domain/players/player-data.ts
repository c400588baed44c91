import { eq, sql } from 'drizzle-orm';
import type { PlayerData } from '../player-data';
import { players, sessions, verifications } from './tables';

export const PROFILE_DATA: PlayerData = {
  personal: [sessions, verifications],
  extracts: (playerId) => ({ profile: sql`select * from ${players} where id = ${playerId}` }),
  // The keyed digest of the identity number stays, so that a past break still follows the person.
  anonymise: (tx, playerId) =>
    tx
      .update(players)
      .set({
        lockedAs: 'closed',
        mobile: null,
        email: `closed-${playerId}@anonymous.invalid`,
        firstName: null,
        lastName: null,
        birthDate: '1900-01-01',
        sealedIdNumber: null,
        nickname: null,
        gender: null,
        region: null,
        address: null,
        paymentPasswordHash: null,
        showsWins: false,
      })
      .where(eq(players.id, playerId)),
};
