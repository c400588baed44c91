import { and, eq, isNull } from 'drizzle-orm';
import type { Tx } from '~/platform/database/types';
import type { Services } from '../services';
import type { PlayerRow } from './accounts';
import { players } from './tables';

/** Fixes the player's names for good, and links them to every account of the same person. */
export async function markVerified(
  { secrets, clock }: Services,
  tx: Tx,
  { id, country }: PlayerRow,
  { firstName, lastName, sealedIdNumber }: Record<'firstName' | 'lastName' | 'sealedIdNumber', string>,
): Promise<void> {
  const personKey = secrets.fingerprint('person', country + secrets.unseal(sealedIdNumber));
  await tx
    .update(players)
    .set({ firstName, lastName, sealedIdNumber, personKey, verifiedAt: clock.now() })
    .where(and(eq(players.id, id), isNull(players.verifiedAt)));
}
