import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { findOwnPayment, type Direction, type Payment } from '~/domain/payments/records';
import { formatMoney } from '~/rules/money';
import type { Figure } from '~/ui/parts/figures';
import { referenceField } from '../fields';
import { signedIn } from '../guards';
import { queryOf } from '../query';
import type { Visit } from '../visit';
import { momentLabel } from './labels';

/** The player's payment that the address names. Opened cold, the page goes to the start of its flow. */
export async function paymentInAddress(
  { request, context }: LoaderFunctionArgs,
  direction: Direction,
): Promise<Payment> {
  const reference = queryOf(request).read('reference', referenceField) ?? '';
  const payment = await findOwnPayment(context.services.db, signedIn(context).id, direction, reference);
  if (!payment) throw redirect(context.visit.pathTo(direction === 'deposit' ? 'deposit' : 'withdraw'));
  return payment;
}

export function paymentFigures({ t, country }: Visit, payment: Payment): (Figure & { value: string })[] {
  const { amount, tax, destinationLabel, reference, createdAt, endedAt, status } = payment;
  const lines = [
    ['amount', formatMoney(amount, country)],
    ['tax', tax > 0 && formatMoney(tax, country)],
    ['to', destinationLabel],
    ['started', momentLabel(createdAt, country)],
    [status === 'paid' ? 'completed' : 'ended', endedAt && momentLabel(endedAt, country)],
    ['reference', reference],
  ] as const;
  return lines.flatMap(([key, value]) => (value ? [{ label: t('payment', key), value }] : []));
}
