import { z } from 'zod';
import { payeesOf } from '~/domain/payments/bank-accounts';
import { startDeposit } from '~/domain/payments/deposits';
import { payBillAccountOf } from '~/domain/payments/paybill';
import { freshDeposit } from '~/domain/payments/reconcile';
import { countPayments, findOwnPayment, listPayments, type Payment } from '~/domain/payments/records';
import { previewWithdrawal, requestWithdrawal } from '~/domain/payments/withdrawals';
import { checkPassword, setPaymentPassword } from '~/domain/players/credentials';
import { firstDeposit } from '~/domain/wallet/history';
import { walletOf } from '~/domain/wallet/ledger';
import { countStatement, statementOf } from '~/domain/wallet/statement';
import { pathTo } from '~/routes';
import { COUNTRIES } from '~/rules/countries';
import { plus, toDecimalString, ZERO } from '~/rules/money';
import { accept, refuse } from '~/rules/refusal';
import {
  amountField,
  currentPasswordField,
  newPasswordField,
  plainText,
  referenceField,
  requestIdField,
} from '~/fields/common';
import { dayField, reversedDays, STATEMENT_SHOWS, statementFilterOf } from '~/fields/statement-filter';
import { decimals, PAGING, pagingOf, playerCall, type Call, type Caller } from './call';

const payee = z.union([z.string(), z.number()]).transform(String).optional();

function paymentJson({
  reference,
  status,
  failure,
  amount,
  fee,
  tax,
  party,
  receipt,
  checkoutUrl,
  timeline,
}: Payment): object {
  return {
    ...decimals({ amount, fee, tax }),
    reference,
    status,
    failure,
    party,
    receipt,
    checkoutUrl,
    timeline: timeline.map(({ step, at, note }) => ({ step, at, note })),
  };
}

function fundsRules({ services, country }: Caller): Record<'deposit' | 'withdrawal', object> {
  const {
    deposit: { min, max, suggested },
    withdrawal,
    tax,
    wholeUnitsOnly,
  } = services.house[country];
  const common = { currency: COUNTRIES[country].currency, wholeUnitsOnly };
  return {
    deposit: { ...common, ...decimals({ min, max }), suggested: suggested.map(toDecimalString), taxRate: tax.deposit },
    withdrawal: { ...common, ...decimals({ ...withdrawal }), taxRate: tax.withdrawal },
  };
}

export const fundsCalls: Call[] = [
  playerCall('POST /funds/api/queryAccountInfo', {}, async (_, { services, player }) => {
    const { cash, bonus, held, currency } = await walletOf(services.db, player.id);
    const balances = decimals({
      balance: cash,
      bonusBalance: bonus,
      totalBalance: plus(cash, bonus),
      heldBalance: held,
      abalance: cash < 0 ? ZERO : plus(cash, bonus),
    });
    const fp = Boolean(await firstDeposit(services.db, player.id));
    return accept({ ...balances, fp, currency, userCode: String(player.id), accountCode: String(player.id) });
  }),
  playerCall(
    'POST /funds/api/fundsDetail',
    { ...PAGING, type: z.enum(STATEMENT_SHOWS).optional(), from: dayField.optional(), to: dayField.optional() },
    async ({ type: show, from, to, ...paging }, { services: { db }, player }) => {
      const refusal = reversedDays({ from, to });
      if (refusal) return refusal;
      const filter = statementFilterOf({ show, from, to }, player.country);
      const { items } = await statementOf(db, player.id, filter, pagingOf(paging));
      const list = items.map(({ id, kind, reference, createdAt, amount, cashAfter, bonus, charges }) => ({
        id: String(id),
        kind,
        reference,
        createdAt,
        ...decimals({ amount, balance: cashAfter, bonus }),
        charges: decimals(Object.fromEntries(charges.map((charge) => [charge.account, charge.amount]))),
      }));
      return accept({ total: await countStatement(db, player.id, filter), list });
    },
  ),
  playerCall('POST /funds/api/queryFundsParams', {}, (_, caller) => accept(fundsRules(caller))),
  playerCall('POST /funds/api/fundsParam', {}, (_, caller) => accept(fundsRules(caller))),
  playerCall('POST /funds/api/getWithdrawlRule', {}, (_, caller) => accept(fundsRules(caller).withdrawal)),
  playerCall('POST /funds/api/payMode', {}, async (_, { services, player }) => {
    const payBill = {
      mode: 'paybill',
      number: services.providers.payBillNumber,
      account: payBillAccountOf(player.mobile),
    };
    const payees = await payeesOf(services, services.db, player);
    return accept({
      deposit: player.country === 'ke' ? [{ mode: 'mpesa' }, payBill] : [{ mode: 'paystack' }],
      withdrawal: payees.map(({ key, label }) => ({ to: key, label })),
    });
  }),

  playerCall(
    'POST /funds/api/payment',
    (country) => ({ requestId: requestIdField, amount: amountField(country) }),
    async (input, { services, player, siteUrl }) => {
      const deposit = await startDeposit(services, player, {
        ...input,
        statusUrl: siteUrl + pathTo('depositStatus', 'mobile'),
      });
      return deposit.ok ? accept(paymentJson(deposit.value)) : deposit;
    },
  ),
  playerCall(
    'POST /funds/api/payment/status',
    { reference: referenceField },
    async ({ reference }, { services, player }) => {
      const deposit = await freshDeposit(services, player.id, reference);
      return deposit ? accept(paymentJson(deposit)) : refuse('not-found');
    },
  ),

  playerCall(
    'POST /funds/api/calculateUserFee',
    (country) => ({ amount: amountField(country), to: payee }),
    async (order, { services, player }) => {
      const preview = await previewWithdrawal(services, services.db, player, order);
      if (!preview.ok) return preview;
      const { amount, fee, tax, walletAmount: total } = preview.value;
      return accept(decimals({ amount, fee, tax, total }));
    },
  ),
  playerCall(
    'POST /funds/api/withdrawal',
    (country) => ({
      requestId: requestIdField,
      amount: amountField(country),
      to: payee,
      paymentPassword: currentPasswordField,
    }),
    async (input, { services, player }) => {
      const made = await requestWithdrawal(services, player, input);
      return made.ok ? accept(paymentJson(made.value)) : made;
    },
  ),
  playerCall(
    'POST /funds/api/withdrawAuditQuery',
    { ...PAGING, reference: referenceField.optional() },
    async ({ reference, ...paging }, { services: { db }, player }) => {
      if (reference) {
        const withdrawal = await findOwnPayment(db, player.id, 'payout', reference);
        return withdrawal ? accept(paymentJson(withdrawal)) : refuse('not-found');
      }
      const { items } = await listPayments(db, player.id, 'payout', pagingOf(paging));
      return accept({ total: await countPayments(db, player.id, 'payout'), list: items.map(paymentJson) });
    },
  ),

  playerCall('POST /funds/api/checkAccountUserPwd', {}, (_, { player }) =>
    accept({ isSet: player.hasPaymentPassword }),
  ),
  playerCall(
    'POST /funds/api/checkWithdrawalUserPwd',
    { paymentPassword: currentPasswordField },
    ({ paymentPassword }, { services, player }) => checkPassword(services, player, 'payment', paymentPassword),
  ),
  playerCall(
    'POST /funds/api/accountUpdateUserPwd',
    { paymentPassword: newPasswordField, password: z.string().default(''), verificationId: plainText(100).optional() },
    ({ paymentPassword, password, verificationId: verification }, caller) =>
      setPaymentPassword(caller.services, caller, verification ? { verification } : { password }, paymentPassword),
  ),
];
