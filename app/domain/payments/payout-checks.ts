import type { Db, Tx } from '~/platform/database/types';
import type { PayoutDestination } from '~/providers/payments/provider';
import { present } from '~/lib/lists';
import type { PayoutChange } from '~/rules/payment-states';
import { bankAccountsOf } from '../identity/bank-accounts';
import { lockProfile, type PlayerRow } from '../players/accounts';
import type { Services } from '../services';
import { walletOf } from '../wallet/ledger';
import { approvedAt, destinationOf, type Payment } from './records';

/** While one of these holds, nobody may approve the payout. The others need only be seen by whoever does. */
const OBSTACLES: PayoutChange[] = ['locked', 'in-debt', 'number-changed'];

export function isBlocked(changes: readonly PayoutChange[]): boolean {
  return changes.some((change) => OBSTACLES.includes(change));
}

/** For a locked payment. The answer holds until the transaction ends. */
export async function recheckPayout(services: Services, tx: Tx, payment: Payment): Promise<PayoutChange[]> {
  if (payment.playerId === null) return [];
  return changesSinceDecided(services, tx, payment, await lockProfile(tx, payment.playerId, 'share'));
}

/** What has happened to the player since an unfinished payout was asked for or, if it is approved, since then. */
export async function changesSinceDecided(
  services: Services,
  db: Db,
  payout: Payment,
  player: PlayerRow,
): Promise<PayoutChange[]> {
  const { direction, status, createdAt } = payout;
  if (direction !== 'payout' || (status !== 'review' && status !== 'pending')) return [];
  const destination = destinationOf(services, payout);
  const decidedAt = status === 'review' ? createdAt : present(approvedAt(payout), 'an approval');
  const holds: Record<PayoutChange, boolean> = {
    locked: player.lockedAs !== null,
    'in-debt': (await walletOf(db, player.id)).cash < 0,
    'number-changed': destination.kind === 'mobile' && destination.number !== player.mobile,
    'credentials-changed': player.credentialsChangedAt !== null && player.credentialsChangedAt > decidedAt,
    // It is still in the verified name, so this stops nothing that is approved.
    'account-removed': status === 'review' && (await isRemovedAccount(services, db, player.id, destination)),
  };
  return (Object.keys(holds) as PayoutChange[]).filter((change) => holds[change]);
}

async function isRemovedAccount(services: Services, db: Db, playerId: number, to: PayoutDestination): Promise<boolean> {
  if (to.kind !== 'bank') return false;
  const saved = await bankAccountsOf(services, db, playerId);
  return !saved.some(({ bankCode, number }) => bankCode === to.bankCode && number === to.number);
}
