import { and, eq } from 'drizzle-orm';
import { refusableTransaction, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { maskNumber } from '~/rules/banking';
import type { Page, Paging } from '~/lib/lists';
import { accept, refuse, type Result } from '~/rules/refusal';
import { recordFacts } from '../facts';
import type { PlayerRow } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { bankAccounts } from './tables';

/** Accounts whose name at the bank is like their player's verified name, but not the same. */
export function accountsForStaff(
  db: Db,
  paging: Paging,
): Promise<Page<{ account: typeof bankAccounts.$inferSelect; player: PlayerRow }>> {
  const waiting = db
    .select({ account: bankAccounts, player: players })
    .from(bankAccounts)
    .innerJoin(players, eq(players.id, bankAccounts.playerId))
    .where(eq(bankAccounts.awaitsStaff, true))
    .orderBy(bankAccounts.id);
  return paged(waiting, paging);
}

/** The first verdict stands. An account that is someone else's is not kept. */
export function decideAccountName(services: Services, id: number, isOwn: boolean): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const isWaiting = and(eq(bankAccounts.id, id), eq(bankAccounts.awaitsStaff, true));
    const [decided] = isOwn
      ? await tx.update(bankAccounts).set({ awaitsStaff: false }).where(isWaiting).returning()
      : await tx.delete(bankAccounts).where(isWaiting).returning();
    if (!decided) return refuse('already-decided');
    const account = `${decided.bankName} ${maskNumber(services.secrets.unseal(decided.sealedNumber))}`;
    const kind = isOwn ? 'bank-account-passed' : 'bank-account-failed';
    await recordFacts(services, tx, [
      { playerId: decided.playerId, key: `bank-account:${id}`, content: { kind, account } },
    ]);
    return accept(null);
  });
}
