import { rewriteValues } from '~/platform/database/sealed-values';
import type { Tx } from '~/platform/database/types';
import type { Secrets } from '~/platform/secrets';
import { verifications } from './tables';

/** The players' part of a change of key. */
export async function rekeyPlayers(tx: Tx, newKey: Secrets): Promise<void> {
  await rewriteValues(tx, { table: 'players', column: 'person_key' }, (known) => newKey.sign('person', known));
  // A code cannot be checked any more, and its player is better told to ask for another than that it is wrong.
  await tx.update(verifications).set({ codeExpiresAt: new Date() });
}
