import { inTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { PayBillPayment } from '~/providers/payments/provider';
import { parseMobile } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { shareOf } from '~/rules/exact';
import { present } from '~/rules/lists';
import { quoteDeposit } from '~/rules/payments';
import { refuse, type Refusal } from '~/rules/refusal';
import { findByContact } from '../players/accounts';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { depositRefusal, receiveDeposit } from './endings';
import { claimReceipt } from './evidence';
import { advancePayment, findPayment, lockPayment, newReference } from './records';
import { payments } from './tables';

/** Safaricom asks this before it takes the money, where validation is switched on. */
export async function vetPayBill(services: Services, { account, amount }: PayBillPayment): Promise<Refusal | null> {
  const { playerId } = await addresseeOf(services.db, account);
  if (playerId === null) return refuse('not-found');
  const quote = quoteDeposit(amount, services.rules.ke);
  return quote.ok ? depositRefusal(services, services.db, playerId, amount) : quote;
}

/** The money has been taken, so it is always recorded: credited to the player whom it names, or else held for staff. */
export function receivePayBill(services: Services, { receipt, account, amount }: PayBillPayment): Promise<void> {
  return inTransaction(services.db, async (tx) => {
    if (await claimReceipt(tx, 'mpesa', receipt)) return;
    const { playerId, reference } = await addresseeOf(tx, account);
    if (playerId !== null) await lockWallets(tx, [playerId]);

    // A payment that began with a prompt is reported here too, under its reference.
    const prompted = reference ? await lockPayment(tx, reference) : undefined;
    if (prompted && prompted.receipt === null && prompted.amount === amount) {
      const confirmed = await advancePayment(tx, prompted, { receipt });
      if (prompted.status === 'pending' || prompted.status === 'failed') await receiveDeposit(services, tx, confirmed);
      return;
    }
    // Its query would say "paid" without an amount, and credit this money a second time.
    if (prompted && prompted.receipt === null) await advancePayment(tx, prompted, { disputed: true });

    const [deposit] = await tx
      .insert(payments)
      .values({
        reference: newReference('deposit'),
        direction: 'deposit',
        playerId,
        country: 'ke',
        provider: 'mpesa',
        amount,
        tax: shareOf(amount, services.rules.ke.tax.deposit),
        status: 'pending',
        receipt,
        party: account,
        timeline: [],
        createdAt: services.clock.now(),
      })
      .returning();
    await receiveDeposit(services, tx, present(deposit, 'the deposit'));
  });
}

/** The sender's number is masked or hashed, so only the account number says whose money it is. */
async function addresseeOf(db: Db, account: string): Promise<{ playerId: number | null; reference?: string }> {
  const deposit = await findPayment(db, account.replace(/\s/g, '').toLowerCase());
  if (deposit?.provider === 'mpesa' && deposit.direction === 'deposit') return deposit;
  const mobile = parseMobile(account, 'ke');
  return { playerId: (mobile.ok && (await findByContact(db, 'ke', mobile.value))?.id) || null };
}

/** What a player types as the account number: their own mobile number. */
export function payBillAccountOf(mobile: string | null): string {
  return mobile?.replace(COUNTRIES.ke.dialCode, '0') ?? '';
}
