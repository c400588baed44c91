import { eq } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { ProviderDependencies } from '../dependencies';
import { SANDBOX_CALLBACK, type SandboxPayment } from './books';
import { promptCallback } from './daraja';
import { chargeCallback } from './paystack';
import { sandboxPayments, type PayerChoice } from './tables';

/** A phone prompt is answered once. A checkout can be tried again until it is paid. */
export function awaitsPayer({ provider, direction, outcome }: SandboxPayment): boolean {
  return direction === 'deposit' && (provider === 'mpesa' ? outcome === null : outcome !== 'paid');
}

/** What the payer's choice at the phone prompt or the checkout does. */
export function playPayer(
  { db, jobs, secrets }: ProviderDependencies,
  reference: string,
  choice: PayerChoice,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    const named = eq(sandboxPayments.reference, reference);
    const [payment] = await tx.select().from(sandboxPayments).where(named).for('update');
    if (!payment || !awaitsPayer(payment)) return;
    await tx.update(sandboxPayments).set({ outcome: choice }).where(named);
    const callback =
      payment.provider === 'mpesa'
        ? promptCallback(payment, choice)
        : chargeCallback(secrets, { ...payment, outcome: choice });
    if (callback) await jobs.send(tx, SANDBOX_CALLBACK, callback);
  });
}
