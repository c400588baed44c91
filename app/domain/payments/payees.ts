import type { Db } from '~/platform/database/types';
import type { PayoutDestination } from '~/providers/payments/provider';
import { maskNumber } from '~/rules/banking';
import { formatAddress } from '~/rules/contact';
import { bankAccountsOf } from '../identity/bank-accounts';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { can, offeredMethods, type MethodWith } from './methods';

/** Somewhere that the player's money may go, and the method that takes it there. */
export interface Payee {
  /** `mobile`, or a bank account's id. After the first method that pays there, `@` and the method's name follow. */
  key: string;
  label: string;
  destination: PayoutDestination;
  method: MethodWith<'payouts'>;
}

/** The verified number and accounts in the verified name, by each of the country's methods that can pay them. */
export async function payeesOf(services: Services, db: Db, { id, country, mobile }: Player): Promise<Payee[]> {
  const accounts = (await bankAccountsOf(services, db, id)).filter(({ awaitsStaff }) => !awaitsStaff);
  const methods = offeredMethods(services, country).filter(can('payouts'));
  return methods.flatMap((method): Payee[] => {
    const alike = methods.filter(({ payouts }) => payouts.to === method.payouts.to);
    const keyOf = (place: string | number): string => (method === alike[0] ? `${place}` : `${place}@${method.name}`);
    if (method.payouts.to === 'mobile') {
      if (!mobile) return [];
      const label = `${method.label} ${formatAddress(mobile)}`;
      return [{ key: keyOf('mobile'), label, destination: { kind: 'mobile', number: mobile }, method }];
    }
    return accounts.map(({ id: accountId, bankCode, bankName, number, holder }) => ({
      key: keyOf(accountId),
      label: `${bankName} ${maskNumber(number)}${alike.length > 1 ? ` (${method.label})` : ''}`,
      destination: { kind: 'bank', bankCode, bankName, number, name: holder },
      method,
    }));
  });
}
