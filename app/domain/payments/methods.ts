import type { PaymentMethod } from '~/providers/payments/method';
import type { Country } from '~/rules/countries';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import type { Payment } from './records';

/** A method that has this ability. */
export type MethodWith<Ability extends keyof PaymentMethod> = PaymentMethod & Required<Pick<PaymentMethod, Ability>>;

export function can<Ability extends keyof PaymentMethod>(
  ability: Ability,
): (method: PaymentMethod) => method is MethodWith<Ability> {
  return (method): method is MethodWith<Ability> => method[ability] !== undefined;
}

/** Those that a new payment may use, in the order in which they are offered. */
export function offeredMethods({ providers }: Services, country: Country): PaymentMethod[] {
  return providers.methodsIn[country].filter(({ retired }) => !retired);
}

export function depositMethodsOf(services: Services, { country, mobile }: Player): MethodWith<'deposits'>[] {
  return offeredMethods(services, country)
    .filter(can('deposits'))
    .filter(({ deposits }) => deposits.flow !== 'prompt' || mobile);
}

/** The one that a payment started with. Undefined if it is no longer registered, and then no other may stand in. */
export function methodOf({ providers }: Services, { provider }: Pick<Payment, 'provider'>): PaymentMethod | undefined {
  return providers.methods.get(provider);
}

export function isPaidByHand(method: PaymentMethod | undefined): boolean {
  return method?.payouts?.sender === 'staff';
}
