import type { Db, Tx } from '~/platform/database/types';
import { verifiesBeforeDeposit } from '~/platform/settings/countries';
import { COUNTRIES } from '~/rules/countries';
import { shareOf } from '~/rules/exact';
import { present } from '~/lib/lists';
import { minus, negated, plus, type Minor } from '~/rules/money';
import type { FailureReason, PaymentStep } from '~/rules/payment-states';
import { refuse, type Refusal } from '~/rules/refusal';
import { recordFacts, type PlayerNotification } from '../facts';
import { profileOf } from '../players/accounts';
import { protectionRefusal } from '../protection/standing';
import type { Services } from '../services';
import { postCredits, reversed, type Movements } from '../wallet/ledger';
import type { NonPlayKind } from '../wallet/tables';
import { advancePayment, newReference, stepNow, type Payment } from './records';
import { payments } from './tables';

// Every change that ends a payment, each made to a locked row. Each kind of ending has one ledger key for the payment,
// so the database itself refuses a second.

type ByStaff = Pick<PaymentStep, 'note' | 'by'>;

/** A row for money that came without an order of ours. */
export async function recordArrival(
  services: Services,
  tx: Tx,
  {
    playerId,
    country,
    provider,
    amount,
    receipt,
    party,
  }: Pick<Payment, 'playerId' | 'country' | 'provider' | 'amount' | 'receipt' | 'party'>,
): Promise<Payment> {
  const tax = shareOf(amount, services.house[country].tax.deposit);
  const fresh = {
    reference: newReference('deposit'),
    direction: 'deposit',
    status: 'pending',
    createdAt: services.clock.now(),
  } as const;
  const [deposit] = await tx
    .insert(payments)
    .values({ ...fresh, playerId, country, provider, amount, tax, receipt, party, timeline: [] })
    .returning();
  return present(deposit, 'the deposit');
}

/** Money has arrived. It is credited unless the player's protections forbid that, and then it is held for staff. */
export async function receiveDeposit(services: Services, tx: Tx, deposit: Payment): Promise<void> {
  const { playerId, amount } = deposit;
  const refusal = playerId === null ? refuse('not-found') : await depositRefusal(services, tx, playerId, amount);
  await (refusal ? holdDeposit(services, tx, deposit, refusal.code) : creditDeposit(services, tx, deposit));
}

export async function depositRefusal(
  { settings, clock }: Services,
  db: Db,
  playerId: number,
  amount: Minor,
): Promise<Refusal | null> {
  const { country, verifiedAt } = await profileOf(db, playerId);
  if (!verifiedAt && verifiesBeforeDeposit(settings, country)) return refuse('identity-before-deposit');
  return protectionRefusal(db, playerId, 'deposit', amount, clock.now());
}

export async function creditDeposit(services: Services, tx: Tx, deposit: Payment, byStaff?: ByStaff): Promise<void> {
  const { playerId, amount, tax, status, provider } = deposit;
  await advancePayment(
    tx,
    deposit,
    { playerId, status: 'paid', failure: null, checkAt: null },
    stepNow(services, 'paid', byStaff),
  );
  const source = status === 'held' ? 'unclaimed' : `provider-${provider}`;
  await post(services, tx, deposit, 'end', 'deposit', {
    [source]: negated(amount),
    'tax-deposit': tax,
    cash: minus(amount, tax),
  });
  await tell(services, tx, deposit, 'deposit-paid', minus(amount, tax));
}

export async function holdDeposit(
  services: Services,
  tx: Tx,
  deposit: Payment,
  reason: Payment['reasons'][number],
): Promise<void> {
  const { amount, provider } = deposit;
  await advancePayment(
    tx,
    deposit,
    { status: 'held', failure: null, reasons: [reason], checkAt: null },
    stepNow(services, 'held'),
  );
  await post(services, tx, { ...deposit, playerId: null }, 'hold', 'unclaimed', {
    [`provider-${provider}`]: negated(amount),
    unclaimed: amount,
  });
  await tell(
    services,
    tx,
    deposit,
    reason === 'identity-before-deposit' ? 'deposit-awaits-identity' : 'deposit-held',
    amount,
  );
}

/** For held money whose first obstacle has gone. It is credited, unless there is another. */
export async function releaseDeposit(services: Services, tx: Tx, deposit: Payment): Promise<void> {
  const refusal = await depositRefusal(services, tx, present(deposit.playerId, 'a player'), deposit.amount);
  if (!refusal) return creditDeposit(services, tx, deposit);
  await advancePayment(tx, deposit, { reasons: [refusal.code] });
  await tell(services, tx, deposit, 'deposit-held', deposit.amount);
}

export async function returnDeposit(services: Services, tx: Tx, deposit: Payment, byStaff: ByStaff): Promise<void> {
  const { amount, provider } = deposit;
  await advancePayment(tx, deposit, { status: 'returned' }, stepNow(services, 'returned', byStaff));
  await post(services, tx, { ...deposit, playerId: null }, 'end', 'unclaimed', {
    unclaimed: negated(amount),
    [`provider-${provider}`]: amount,
  });
}

/** A checkout that failed can still be paid, so it is still watched. */
export function failDeposit(services: Services, tx: Tx, deposit: Payment, failure: FailureReason): Promise<Payment> {
  const checkAt = deposit.checkoutUrl && failure !== 'reversed' ? deposit.checkAt : null;
  return advancePayment(tx, deposit, { status: 'failed', failure, checkAt }, stepNow(services, 'failed'));
}

export async function completePayout(services: Services, tx: Tx, payout: Payment, byStaff?: ByStaff): Promise<void> {
  await advancePayment(tx, payout, { status: 'paid', checkAt: null }, stepNow(services, 'paid', byStaff));
  await post(services, tx, payout, 'end', 'withdrawal-paid', { ...paidOut(payout), held: negated(debitOf(payout)) });
  await tell(services, tx, payout, 'withdrawal-paid', payout.amount);
}

/** Gives everything back, fee and tax too, and closes the withdrawal for good. */
export async function returnPayout(
  services: Services,
  tx: Tx,
  payout: Payment,
  failure: FailureReason,
  byStaff?: ByStaff,
): Promise<void> {
  const cash = debitOf(payout);
  await advancePayment(tx, payout, { status: 'failed', failure, checkAt: null }, stepNow(services, 'failed', byStaff));
  if (payout.status === 'paid')
    await post(services, tx, payout, 'reversal', 'withdrawal-released', { ...reversed(paidOut(payout)), cash });
  else await post(services, tx, payout, 'end', 'withdrawal-released', { held: negated(cash), cash });
  await tell(services, tx, payout, 'withdrawal-returned', cash);
}

function debitOf({ amount, fee, tax }: Payment): Minor {
  return plus(amount, fee, tax);
}

function paidOut({ provider, amount, fee, tax }: Payment): Movements {
  return { [`provider-${provider}`]: amount, fees: fee, 'tax-withdrawal': tax };
}

function post(
  services: Services,
  tx: Tx,
  payment: Payment,
  key: string,
  kind: NonPlayKind,
  movements: Movements,
): Promise<void> {
  const { playerId, reference, country } = payment;
  const owner = playerId === null ? { playerId, currency: COUNTRIES[country].currency } : { playerId };
  return postCredits(services, tx, [{ ...owner, reference, kind, movements, key: `${reference}:${key}` }]);
}

function tell(
  services: Services,
  tx: Tx,
  { playerId, reference }: Payment,
  kind: Extract<PlayerNotification, { reference: string }>['kind'],
  amount: Minor,
): Promise<void> {
  return recordFacts(
    services,
    tx,
    playerId === null ? [] : [{ playerId, key: `${reference}:${kind}`, content: { kind, reference, amount } }],
  );
}
