import { prepared, type Slots } from '~/platform/database/prepared';
import { and, eq } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { digest } from '~/platform/secrets';
import { accept, refuse, type Result } from '~/rules/refusal';
import { lockWallets, type Wallet } from './ledger';
import { requests } from './tables';
import { present } from '~/lib/lists';

export interface MoneyRequest {
  playerId: number;
  requestId: string;
  /** Everything that makes this request what it is, starting with the operation's name. */
  input: unknown[];
}

const findRequest = prepared((db, { playerId, key }: Slots<'playerId' | 'key'>) =>
  db
    .select()
    .from(requests)
    .where(and(eq(requests.playerId, playerId), eq(requests.key, key))),
);
const storeRequest = prepared((db, { playerId, key, inputDigest, reply }: Slots<keyof typeof requests.$inferInsert>) =>
  db.insert(requests).values({ playerId, key, inputDigest, reply }),
);

/**
 * Does a player's request in one transaction, under their wallet's lock. The same request again gets the first
 * success; another request under the same key is refused. Refusals are not stored. The value must survive JSON.
 */
export function once<Value>(
  db: Db,
  { playerId, requestId, input }: MoneyRequest,
  work: (tx: Tx, wallet: Wallet) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const inputDigest = digest(JSON.stringify(input));
  return refusableTransaction(db, async (tx) => {
    const [wallet] = await lockWallets(tx, [playerId]);
    const [earlier] = await findRequest(tx, { playerId, key: requestId });
    if (earlier)
      return earlier.inputDigest === inputDigest ? accept(earlier.reply.value as Value) : refuse('request-reused');

    const result = await work(tx, present(wallet, 'a wallet'));
    if (result.ok) await storeRequest(tx, { playerId, key: requestId, inputDigest, reply: { value: result.value } });
    return result;
  });
}
