import { eq } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { ProviderDependencies } from '../dependencies';
import type { Providers } from '../open';
import { SANDBOX_CALLBACK, type SandboxPayment } from './books';
import { sandboxPayments, type PayerChoice } from './tables';

/** A phone prompt is answered once. A checkout can be tried again until it is paid. */
export function awaitsPayer({ methods }: Providers, { provider, direction, outcome }: SandboxPayment): boolean {
  const flow = direction === 'deposit' && methods.get(provider)?.deposits?.flow;
  return flow === 'prompt' ? outcome === null : flow === 'checkout' && outcome !== 'paid';
}

/** What the payer's choice at the phone prompt or the checkout does. */
export function playPayer(
  needs: ProviderDependencies & { providers: Providers },
  reference: string,
  choice: PayerChoice,
): Promise<void> {
  const { db, jobs, providers } = needs;
  return inTransaction(db, async (tx) => {
    const named = eq(sandboxPayments.reference, reference);
    const [payment] = await tx.select().from(sandboxPayments).where(named).for('update');
    if (!payment || !awaitsPayer(providers, payment)) return;
    await tx
      .update(sandboxPayments)
      .set({ outcome: choice, paidAt: choice === 'paid' ? new Date() : null })
      .where(named);
    const callback = providers.methods.get(payment.provider)?.standIn?.callback(needs, payment, choice);
    if (callback) await jobs.send(tx, SANDBOX_CALLBACK, callback);
  });
}
