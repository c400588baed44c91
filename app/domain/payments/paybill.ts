import { inTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import type { PayBillPayment, PayBillReport } from '~/providers/payments/provider';
import { parseMobile } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { quoteDeposit } from '~/rules/payments';
import { refuse, type Refusal } from '~/rules/refusal';
import { MINUTE } from '~/rules/time';
import { findByContact, type Player } from '../players/accounts';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { depositRefusal, holdDeposit, receiveDeposit, recordArrival } from './postings';
import { claimReceipt } from './evidence';
import type { MethodWith } from './methods';
import { advancePayment, findPayment, lockPayment, type Payment } from './records';

/** Generous, since a prompt lasts about a minute and clocks differ. */
const PROMPT_LASTS_MS = 30 * MINUTE;

/** Safaricom asks this before it takes the money, where validation is switched on. */
export async function vetPayBill(
  services: Services,
  method: MethodWith<'payBill'>,
  { account, amount, doubts }: PayBillReport,
): Promise<Refusal | null> {
  // A stranger is told nothing of who plays here. If it was M-Pesa after all, its report is kept for staff.
  if (doubts.length > 0) return doubts.includes('other-shortcode') ? refuse('paybill-rejected') : null;
  const { playerId } = await addresseeOf(services.db, method, account);
  if (playerId === null) return refuse('not-found');
  const quote = quoteDeposit(amount, services.house[method.payBill.country], method.limits);
  return quote.ok ? depositRefusal(services, services.db, playerId, amount) : quote;
}

export async function receivePayBill(
  services: Services,
  method: MethodWith<'payBill'>,
  payment: PayBillPayment,
): Promise<void> {
  await inTransaction(services.db, (tx) => bookPayBill(services, tx, method, payment));
}

/**
 * The money has been taken, so it is always recorded: credited to the player whom it names, or else held for staff.
 * False if its receipt was recorded before.
 */
export async function bookPayBill(
  services: Services,
  tx: Tx,
  method: MethodWith<'payBill'>,
  { receipt, account, amount, paidAt }: PayBillPayment,
): Promise<boolean> {
  if (await claimReceipt(tx, method.name, receipt)) return false;
  const { playerId, reference } = await addresseeOf(tx, method, account);
  if (playerId !== null) await lockWallets(tx, [playerId]);

  // A payment that began with a prompt is reported here too, under its reference.
  const named = reference ? await lockPayment(tx, reference) : undefined;
  const prompted = named && isOfPrompt(services, named, paidAt) ? named : undefined;
  if (prompted && prompted.receipt === null && prompted.amount === amount) {
    const confirmed = await advancePayment(tx, prompted, { receipt });
    if (prompted.status === 'pending' || prompted.status === 'failed') await receiveDeposit(services, tx, confirmed);
    return true;
  }
  // Its query would say "paid" without an amount, and credit this money a second time.
  if (prompted && prompted.receipt === null)
    await advancePayment(tx, prompted, { dispute: { outcome: 'paid', receipt } });

  const { country } = method.payBill;
  const arrival = { playerId, country, provider: method.name, amount, receipt, party: account };
  const deposit = await recordArrival(services, tx, arrival);
  if (amount > services.house[country].deposit.max) await holdDeposit(services, tx, deposit, 'amount-too-high');
  else await receiveDeposit(services, tx, deposit);
  return true;
}

/** A reference can be typed in again days later, and that is another payment. M-Pesa's time is real time. */
function isOfPrompt({ clock }: Services, { createdAt }: Payment, paidAt = new Date()): boolean {
  const paidAgo = Date.now() - paidAt.getTime();
  return clock.now().getTime() - createdAt.getTime() - paidAgo < PROMPT_LASTS_MS;
}

/** The sender's number is masked or hashed, so only the account number says whose money it is. */
async function addresseeOf(
  db: Db,
  { name, payBill: { country } }: MethodWith<'payBill'>,
  account: string,
): Promise<{ playerId: number | null; reference?: string }> {
  const deposit = await findPayment(db, account.replace(/\s/g, '').toLowerCase());
  if (deposit?.provider === name && deposit.direction === 'deposit') return deposit;
  const mobile = parseMobile(account, country);
  return { playerId: (mobile.ok && (await findByContact(db, country, mobile.value))?.id) || null };
}

/** What a player types as the account number: their own mobile number. */
export function payBillAccountOf({ mobile, country }: Player): string {
  return mobile?.replace(COUNTRIES[country].dialCode, '0') ?? '';
}
