import { eq } from 'drizzle-orm';
import { present } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { quoteDeposit } from '~/rules/payments';
import { accept, refuse, type Result } from '~/rules/refusal';
import { later, MINUTE } from '~/rules/time';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { once } from '../wallet/once';
import { findPayment, newReference, orderOf, type Payment } from './records';
import { payments } from './tables';

interface DepositRequest {
  requestId: string;
  amount: Minor;
  /** The page that shows a deposit's state, to which the provider sends the player back. */
  statusPath: string;
}

/** Records a pending deposit and hands it to the provider. Nothing is credited until the provider confirms it. */
export async function startDeposit(
  services: Services,
  player: Player,
  { requestId, amount, statusPath }: DepositRequest,
): Promise<Result<Payment>> {
  const { db, clock, log } = services;
  const { id: playerId, country } = player;
  const cashier = services.cashiers[country];

  const recorded = await once(db, { playerId, requestId, input: ['deposit', amount] }, async (tx) => {
    const quote = quoteDeposit(amount, services.rules[country]);
    if (!quote.ok) return quote;
    const reference = newReference('deposit');
    await tx.insert(payments).values({
      reference,
      direction: 'deposit',
      playerId,
      country,
      provider: cashier.name,
      amount,
      tax: quote.value.tax,
      createdAt: clock.now(),
      checkAt: later(new Date(), MINUTE),
    });
    return accept(reference);
  });
  if (!recorded.ok) return recorded;

  const deposit = present(await findPayment(db, recorded.value), 'the deposit');
  if (deposit.sentAt) return accept(deposit);
  try {
    const returnPath = `${statusPath}?reference=${deposit.reference}`;
    const { checkoutUrl } = await cashier.startDeposit(orderOf(deposit), { contact: player.login, returnPath });
    await db.update(payments).set({ checkoutUrl, sentAt: clock.now() }).where(eq(payments.id, deposit.id));
    return accept({ ...deposit, checkoutUrl });
  } catch (err) {
    log.error({ err, reference: deposit.reference }, 'The provider did not take a deposit');
    return refuse('provider-unavailable');
  }
}
