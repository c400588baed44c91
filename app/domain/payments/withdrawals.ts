import { eq } from 'drizzle-orm';
import type { Job } from '~/platform/jobs';
import type { PayoutDestination } from '~/providers/payments/provider';
import { present } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { quoteWithdrawal } from '~/rules/payments';
import { accept, refuse, type Result } from '~/rules/refusal';
import { later, MINUTE } from '~/rules/time';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { postTransfers } from '../wallet/ledger';
import { once } from '../wallet/once';
import { payoutDestination } from './identity';
import { findPayment, newReference, orderOf } from './records';
import { payments } from './tables';

export const SEND_PAYOUT: Job<{ reference: string }> = { name: 'send-payout' };

/** Holds the money and queues the payout. Gives the withdrawal's reference. */
export function requestWithdrawal(
  services: Services,
  player: Player,
  { requestId, amount }: { requestId: string; amount: Minor },
): Promise<Result<string>> {
  const { db, clock, jobs, secrets } = services;
  const { id: playerId, country } = player;
  return once(db, { playerId, requestId, input: ['withdrawal', amount] }, async (tx) => {
    const payee = await payoutDestination(services, tx, player);
    if (!payee) return refuse('identity-required');
    const quote = quoteWithdrawal(amount, services.rules[country]);
    if (!quote.ok) return quote;

    const { tax, walletAmount } = quote.value;
    const reference = newReference('payout');
    const held = await postTransfers(services, tx, [
      {
        playerId,
        key: `${reference}:hold`,
        kind: 'withdrawal',
        reference,
        movements: { cash: -walletAmount, held: walletAmount },
      },
    ]);
    if (!held.ok) return held;

    await tx.insert(payments).values({
      reference,
      direction: 'payout',
      playerId,
      country,
      provider: services.cashiers[country].name,
      amount,
      tax,
      destinationLabel: payee.label,
      sealedDestination: secrets.seal(JSON.stringify(payee.destination)),
      createdAt: clock.now(),
      checkAt: later(new Date(), MINUTE),
    });
    await jobs.send(tx, SEND_PAYOUT, { reference });
    return accept(reference);
  });
}

/** Safe to repeat: the provider knows the payout by its reference. */
export async function sendPayout({ db, clock, secrets, cashiers }: Services, reference: string): Promise<void> {
  const payout = present(await findPayment(db, reference), `withdrawal ${reference}`);
  if (payout.sentAt || payout.status !== 'pending') return;
  const destination = JSON.parse(
    secrets.unseal(present(payout.sealedDestination, 'a destination')),
  ) as PayoutDestination;
  await cashiers[payout.country].startPayout(orderOf(payout), destination);
  await db.update(payments).set({ sentAt: clock.now() }).where(eq(payments.id, payout.id));
}
