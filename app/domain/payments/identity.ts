import { and, eq, isNull } from 'drizzle-orm';
import { attempt } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { PayoutDestination } from '~/providers/payments/provider';
import { formatAddress } from '~/rules/contact';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { bankAccounts } from './tables';

export interface Identity {
  firstName: string;
  lastName: string;
  /** The BVN in Nigeria; the national ID number in Kenya. */
  idNumber: string;
  /** Needed in Nigeria, where withdrawals go to a bank. */
  bank?: { code: string; accountNumber: string };
}

/** Fixes the player's names, and with them where their money may go. The sandbox passes any well-formed identity. */
export async function verifyIdentity(
  { db, clock, secrets, cashiers }: Services,
  player: Player,
  identity: Identity,
): Promise<Result<null>> {
  const { firstName, lastName, idNumber, bank } = identity;
  const known = bank && (await cashiers[player.country].banks()).find(({ code }) => code === bank.code);
  if (player.country === 'ng' && !known) return refuse('bank-invalid');

  return attempt(db, async (tx) => {
    const verified = await tx
      .update(players)
      .set({ firstName, lastName, sealedIdNumber: secrets.seal(idNumber), verifiedAt: clock.now() })
      .where(and(eq(players.id, player.id), isNull(players.verifiedAt)))
      .returning({ id: players.id });
    if (verified.length === 0) return refuse('identity-done');
    if (bank && known) {
      await tx.insert(bankAccounts).values({
        playerId: player.id,
        bankCode: known.code,
        bankName: known.name,
        sealedNumber: secrets.seal(bank.accountNumber),
      });
    }
    return accept(null);
  });
}

/** The verified number in Kenya, or the account in the verified name in Nigeria. Null before the identity check. */
export async function payoutDestination(
  { secrets }: Services,
  db: Db,
  player: Player,
): Promise<{ label: string; destination: PayoutDestination } | null> {
  if (!player.verified) return null;
  if (player.country === 'ke')
    return { label: `M-Pesa ${formatAddress(player.login)}`, destination: { kind: 'mobile', number: player.login } };

  const [account] = await db
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.playerId, player.id))
    .orderBy(bankAccounts.id)
    .limit(1);
  if (!account) return null;
  const number = secrets.unseal(account.sealedNumber);
  return {
    label: `${account.bankName} ••••${number.slice(-4)}`,
    destination: { kind: 'bank', bankCode: account.bankCode, number, name: player.name ?? '' },
  };
}
