import { readableCode, type Secrets } from '~/platform/secrets';
import { minor } from '~/rules/money';
import type { ProviderDependencies } from '../dependencies';
import { paystackSignature } from '../payments/paystack/webhook';
import {
  addSandboxPayment,
  FAILING_ENDING,
  findSandboxPayment,
  queueCallback,
  standInKey,
  type SandboxCallback,
  type SandboxPayment,
} from './books';
import type { StandInCalls } from './calls';

const UNKNOWN_ENDING = '0404';
const STRANGERS_ENDING = '9999';
const MISSPELT_ENDING = '8888';
const STATUSES = {
  paid: 'success',
  cancelled: 'abandoned',
  'wrong-pin': 'failed',
  'no-answer': 'ongoing',
  refused: 'failed',
};

const BANKS = [
  ['044', 'Access Bank'],
  ['070', 'Fidelity Bank'],
  ['011', 'First Bank of Nigeria'],
  ['058', 'Guaranty Trust Bank'],
  ['50211', 'Kuda Bank'],
  ['50515', 'Moniepoint MFB'],
  ['999992', 'OPay'],
  ['999991', 'PalmPay'],
  ['033', 'United Bank for Africa'],
  ['057', 'Zenith Bank'],
].map(([code, name]) => ({ code, name, active: true, is_deleted: false, currency: 'NGN', type: 'nuban' }));

export function paystackCalls(needs: ProviderDependencies): StandInCalls {
  const { db } = needs;
  const done = (data: object): [number, object] => [200, { status: true, message: 'Done', data }];
  const refused = (status: number, message: string, code?: string): [number, object] => [
    status,
    { status: false, message, code },
  ];
  const verify: StandInCalls[string] = async ({ reference = '' }) => {
    const payment = await findSandboxPayment(db, reference);
    return payment ? done(movementOf(payment)) : refused(404, 'Not found');
  };

  return {
    async 'POST /transaction/initialize'({ reference = '', amount, callback_url: url }) {
      const charge = await addSandboxPayment(db, {
        reference,
        provider: 'paystack',
        direction: 'deposit',
        amount: minor(Number(amount)),
        url,
      });
      if (!charge) return refused(400, 'Duplicate Transaction Reference');
      const checkout = new URL(`/sandbox/checkout?reference=${reference}`, url);
      return done({ authorization_url: checkout.href, access_code: charge.receipt, reference });
    },
    'GET /transaction/verify/:reference': verify,
    'GET /bank': () => Promise.resolve(done(BANKS)),

    'GET /bank/resolve'({ account_number = '', expected_name = '' }) {
      if (account_number.endsWith(UNKNOWN_ENDING))
        return Promise.resolve(refused(422, 'Could not resolve account name'));
      const ownName = account_number.endsWith(MISSPELT_ENDING) ? `${expected_name}e` : expected_name;
      const name = account_number.endsWith(STRANGERS_ENDING) ? 'Somebody Else' : ownName;
      return Promise.resolve(done({ account_number, account_name: name.toUpperCase() }));
    },

    'POST /transferrecipient': ({ account_number = '' }) =>
      Promise.resolve(done({ recipient_code: `RCP_${account_number.slice(-4)}` })),

    async 'POST /transfer'({ reference = '', amount, recipient = '' }) {
      const outcome = recipient.endsWith(FAILING_ENDING) ? 'refused' : 'paid';
      const transfer = await addSandboxPayment(db, {
        reference,
        provider: 'paystack',
        direction: 'payout',
        amount: minor(Number(amount)),
        outcome,
      });
      if (!transfer) return refused(400, 'Reference already exists', 'duplicate_transfer_reference');
      await queueCallback(needs, signedEvent(needs.secrets, `transfer.${STATUSES[outcome]}`, movementOf(transfer)));
      return done({ reference, status: 'pending', transfer_code: `TRF_${transfer.receipt}` });
    },
    'GET /transfer/verify/:reference': verify,

    'POST /customer': () => Promise.resolve(done({ customer_code: `CUS_${readableCode(15)}` })),

    async 'POST /customer/:customer_code/identification'({ customer_code, bvn = '' }) {
      const verdict = bvn.endsWith(FAILING_ENDING) ? 'failed' : 'success';
      await queueCallback(needs, signedEvent(needs.secrets, `customeridentification.${verdict}`, { customer_code }));
      return [202, { status: true, message: 'Customer Identification in progress' }];
    },
  };
}

/** Paystack sends nothing for a charge that fails or is left. */
export function chargeCallback(secrets: Secrets, charge: SandboxPayment): SandboxCallback | null {
  return charge.outcome === 'paid' ? signedEvent(secrets, 'charge.success', movementOf(charge)) : null;
}

function movementOf({ reference, amount, outcome }: SandboxPayment): object {
  return { domain: 'test', status: STATUSES[outcome ?? 'cancelled'], reference, amount, currency: 'NGN' };
}

function signedEvent(secrets: Secrets, event: string, data: object): SandboxCallback {
  const body = JSON.stringify({ event, data });
  return {
    path: '/hooks/paystack',
    body,
    headers: { 'x-paystack-signature': paystackSignature(standInKey(secrets), body) },
  };
}
