import type { AppLoadContext } from '@remix-run/node';
import { identityState } from '~/domain/identity/checks';
import { amountAwaitingIdentity, awaitsIdentity } from '~/domain/payments/awaiting-identity';
import { methodOf } from '~/domain/payments/methods';
import type { Payment } from '~/domain/payments/records';
import type { Query } from '~/routes';
import { formatMoney, type Minor } from '~/rules/money';
import { later, MINUTE } from '~/rules/time';
import type { FirstStep } from '~/ui/parts/first-step';
import type { PaymentView, TimelineStep } from '~/ui/parts/payment-state';
import { referenceField } from '~/fields/common';
import { queryOf } from '~/fields/query';
import type { Visit } from '~/visit/visit';
import { momentLabel } from './labels';

/** A payment that is still waiting after this is unlikely to end while the player watches. */
const WATCHED_MS = 3 * MINUTE;

export function referenceInAddress(request: Request): string {
  return queryOf(request).read('reference', referenceField) ?? '';
}

export function paymentView({ services, visit }: AppLoadContext, payment: Payment): PaymentView {
  const { t, country } = visit;
  const { direction, status, failure, amount, fee, tax, party, receipt, reference, createdAt } = payment;
  const money = (value: Minor): string | false => value > 0 && formatMoney(value, country);
  const isDeposit = direction === 'deposit';
  const lines = [
    ['amount', money(amount)],
    ['fee', money(fee)],
    ['tax', money(tax)],
    [isDeposit ? 'payBillAccount' : 'to', party],
    ['receipt', receipt],
    ['reference', reference],
  ] as const;
  const method = methodOf(services, payment)?.label ?? payment.provider;
  const isFresh = services.clock.now() < later(createdAt, WATCHED_MS);
  return {
    status,
    title: t(isDeposit ? 'depositStates' : 'payoutStates', status),
    hint: [
      failure && t('paymentFailures', failure, { method }),
      t(isDeposit ? 'depositHints' : 'payoutHints', awaitsIdentity(payment) ? 'awaitsIdentity' : status),
    ]
      .filter(Boolean)
      .join(' '),
    figures: lines.flatMap(([key, value]) => (value ? [{ label: t('payment', key), value }] : [])),
    timeline: timelineOf(visit, payment),
    checkEvery: status === 'pending' ? (isFresh ? 2 : 30) : null,
  };
}

export function timelineOf({ t, country }: Pick<Visit, 't' | 'country'>, { timeline }: Payment): TimelineStep[] {
  return timeline.map(({ step, at, note }) => ({
    label: t('paymentSteps', step),
    at: momentLabel(new Date(at), country),
    note,
  }));
}

/** For a player who must pass the identity check before they deposit, and may have sent money already. */
export async function identityStep({ services, visit }: AppLoadContext, playerId: number): Promise<FirstStep> {
  const { t, country, pathTo } = visit;
  const isChecking = (await identityState(services, playerId)) === 'pending';
  const amount = await amountAwaitingIdentity(services.db, playerId);
  return {
    title: t('firstSteps', isChecking ? 'checkingTitle' : 'verifyTitle'),
    hint: [
      t('firstSteps', isChecking ? 'checkingHint' : 'beforeDepositHint'),
      amount > 0 && t('firstSteps', 'moneyWaits', { amount, country }),
    ]
      .filter(Boolean)
      .join(' '),
    action: t('firstSteps', isChecking ? 'checking' : 'verify'),
    to: pathTo('verify'),
  };
}

export function firstStep(
  { t, pathTo }: Visit,
  name: 'verify' | 'paymentPassword' | 'addBankAccount' | 'bankAccounts' | 'locking',
  query?: Query,
): FirstStep {
  return {
    title: t('firstSteps', `${name}Title`),
    hint: t('firstSteps', `${name}Hint`),
    action: t('firstSteps', name),
    to: pathTo(name, query),
  };
}
