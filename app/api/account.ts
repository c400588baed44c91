import { startDeposit } from '~/domain/payments/deposits';
import { findOwnPayment, type Payment } from '~/domain/payments/records';
import { requestWithdrawal } from '~/domain/payments/withdrawals';
import { endSession, logIn } from '~/domain/players/sessions';
import { walletOf } from '~/domain/wallet/ledger';
import { pathTo } from '~/routes';
import { COUNTRIES } from '~/rules/countries';
import { toDecimalString } from '~/rules/money';
import { accept, refuse } from '~/rules/refusal';
import { amountField, contactField, currentPasswordField, referenceField, requestIdField } from '~/web/fields';
import { openCall, playerCall, type Call } from './call';

export const accountCalls: Call[] = [
  openCall(
    'POST /user/un/login',
    (country) => ({ playerAccount: contactField(country), password: currentPasswordField }),
    async ({ playerAccount, password }, { services, country, address }) => {
      const login = await logIn(services, { country, contact: playerAccount, password, address });
      if (!login.ok) return login;
      const { player, token } = login.value;
      return accept({
        token,
        playerCode: String(player.id),
        playerAccount: player.login.replace(COUNTRIES[country].dialCode, ''),
      });
    },
  ),

  playerCall('POST /user/api/logout', {}, async (_, { services, token }) => {
    await endSession(services.db, token);
    return accept(null);
  }),

  playerCall('POST /funds/api/queryAccountInfo', {}, async (_, { services, player }) => {
    const { cash, bonus, held, currency } = await walletOf(services.db, player.id);
    return accept({
      balance: toDecimalString(cash),
      bonusBalance: toDecimalString(bonus),
      totalBalance: toDecimalString(cash + bonus),
      heldBalance: toDecimalString(held),
      currency,
      userCode: String(player.id),
    });
  }),

  playerCall(
    'POST /funds/api/payment',
    (country) => ({ requestId: requestIdField, amount: amountField(country) }),
    async (input, { services, player }) => {
      const deposit = await startDeposit(services, player, { ...input, statusPath: pathTo('depositStatus', 'mobile') });
      return deposit.ok ? accept(paymentJson(deposit.value)) : deposit;
    },
  ),

  playerCall(
    'POST /funds/api/payment/status',
    { reference: referenceField },
    async ({ reference }, { services, player }) => {
      const deposit = await findOwnPayment(services.db, player.id, 'deposit', reference);
      return deposit ? accept(paymentJson(deposit)) : refuse('not-found');
    },
  ),

  playerCall(
    'POST /funds/api/withdrawal',
    (country) => ({ requestId: requestIdField, amount: amountField(country) }),
    async (input, { services, player }) => {
      const reference = await requestWithdrawal(services, player, input);
      return reference.ok ? accept({ reference: reference.value }) : reference;
    },
  ),
];

function paymentJson({ reference, status, amount, tax, checkoutUrl }: Payment): object {
  return { reference, status, amount: toDecimalString(amount), tax: toDecimalString(tax), checkoutUrl };
}
