import { z } from 'zod';
import {
  addBankAccount,
  bankAccountsOf,
  listBanks,
  lookUpAccount,
  PALMPAY,
  removeBankAccount,
  type BankAccount,
} from '~/domain/payments/bank-accounts';
import { submitIdentity } from '~/domain/payments/identity';
import { maskNumber } from '~/rules/banking';
import { accept, refuse, type Result } from '~/rules/refusal';
import { accountNumberField, bankCodeField, identityFields } from '~/fields/account';
import { idField, type Field } from '~/fields/common';
import { openCall, playerCall, type Call, type Caller } from './call';

function accountJson({ id, bankCode, bankName, holder, number }: BankAccount): object {
  return { id: String(id), bankCode, bankName, accountName: holder, accountNumber: maskNumber(number) };
}

async function bankList(_: unknown, { services, country }: Caller): Promise<Result<object>> {
  const banks = await listBanks(services, country);
  return banks.ok ? accept({ list: banks.value }) : banks;
}

function addCall(path: `/${string}`): Call {
  return playerCall(
    `POST ${path}`,
    (country) => ({ bankCode: bankCodeField, accountNumber: accountNumberField(country) }),
    async ({ bankCode, accountNumber: number }, { services, player }) => {
      const added = await addBankAccount(services, player, { bankCode, number });
      if (!added.ok) return added;
      // Apps take success to mean that the account can be withdrawn to.
      return added.value.awaitsStaff ? refuse('bank-account-waiting') : accept(accountJson(added.value));
    },
  );
}

export const bankCalls: Call[] = [
  openCall('POST /funds/manager/bankList', {}, bankList),
  playerCall('POST /funds/api/bankList', {}, bankList),
  playerCall('POST /funds/api/accountBank', {}, async (_, { services, player }) => {
    const saved = await bankAccountsOf(services, services.db, player.id);
    return accept({ list: saved.filter(({ awaitsStaff }) => !awaitsStaff).map(accountJson) });
  }),
  addCall('/funds/api/addAccountBanks'),
  addCall('/funds/api/addAccountBanksV2'),
  playerCall('POST /funds/api/delAccountBanks', { id: idField }, ({ id }, { services, player }) =>
    removeBankAccount(services.db, player.id, id),
  ),
  playerCall(
    'POST /funds/api/verifyPalmMember',
    { accountNumber: accountNumberField('ng') },
    async ({ accountNumber: number }, { services, player }) => {
      const account = await lookUpAccount(services, player, { bankCode: PALMPAY, number });
      if (!account.ok) return account;
      return account.value.awaitsStaff
        ? refuse('bank-account-spelling')
        : accept({ accountName: account.value.holder });
    },
  ),
  playerCall(
    'POST /funds/api/verfiyBvn',
    (country) => {
      const { idNumber: bvn, ...names } = identityFields(country);
      const inNigeria = (needed: Field<string>): Field<string> => (country === 'ng' ? needed : z.string().default(''));
      return { ...names, bvn, bankCode: inNigeria(bankCodeField), accountNumber: inNigeria(accountNumberField('ng')) };
    },
    async ({ bvn: idNumber, bankCode, accountNumber: number, ...names }, { services, player }) => {
      const state = await submitIdentity(services, player, { ...names, idNumber, account: { bankCode, number } });
      return state.ok ? accept({ identity: state.value }) : state;
    },
  ),
];
