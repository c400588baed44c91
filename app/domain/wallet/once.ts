import { and, eq } from 'drizzle-orm';
import { attempt } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { digest } from '~/platform/secrets';
import { accept, refuse, type Result } from '~/rules/refusal';
import { lockWallets } from './ledger';
import { requests } from './tables';

export interface MoneyRequest {
  playerId: number;
  requestId: string;
  /** Everything that makes this request what it is, starting with the operation's name. */
  input: unknown[];
}

/**
 * Does a player's request in one transaction, under their wallet's lock. The same request again gets the first
 * success; another request under the same key is refused. Refusals are not stored. The value must survive JSON.
 */
export function once<Value>(
  db: Db,
  { playerId, requestId, input }: MoneyRequest,
  work: (tx: Tx) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const inputDigest = digest(JSON.stringify(input));
  return attempt(db, async (tx) => {
    await lockWallets(tx, [playerId]);
    const [earlier] = await tx
      .select()
      .from(requests)
      .where(and(eq(requests.playerId, playerId), eq(requests.key, requestId)));
    if (earlier)
      return earlier.inputDigest === inputDigest ? accept(earlier.reply.value as Value) : refuse('request-reused');

    const result = await work(tx);
    if (result.ok)
      await tx.insert(requests).values({ playerId, key: requestId, inputDigest, reply: { value: result.value } });
    return result;
  });
}
