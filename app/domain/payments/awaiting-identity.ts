import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { sum, type Minor } from '~/rules/money';
import { players } from '../players/tables';
import type { Services } from '../services';
import { releaseDeposit } from './postings';
import { lockPayment, type Payment } from './records';
import { payments } from './tables';

const isWaiting = sql`${payments.status} = 'held' and ${payments.reasons} = '{identity-before-deposit}'`;

/** Held only because its player had not passed the identity check. */
export function awaitsIdentity({ status, reasons }: Payment): boolean {
  return status === 'held' && reasons.join() === 'identity-before-deposit';
}

export async function amountAwaitingIdentity(db: Db, playerId: number): Promise<Minor> {
  const held = await db
    .select({ amount: payments.amount })
    .from(payments)
    .where(and(eq(payments.playerId, playerId), isWaiting));
  return sum(held.map(({ amount }) => amount));
}

/** Passing the check can show that the player has excluded themselves elsewhere, and then the money stays with staff. */
export async function releaseVerifiedDeposits(services: Services): Promise<void> {
  const due = await services.db
    .select({ reference: payments.reference })
    .from(payments)
    .innerJoin(players, eq(players.id, payments.playerId))
    .where(and(isWaiting, isNotNull(players.verifiedAt)))
    .orderBy(payments.id);
  for (const { reference } of due)
    await inTransaction(services.db, async (tx) => {
      const deposit = await lockPayment(tx, reference);
      if (deposit && awaitsIdentity(deposit)) await releaseDeposit(services, tx, deposit);
    });
}
