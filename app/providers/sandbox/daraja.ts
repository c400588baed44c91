import { and, between, eq } from 'drizzle-orm';
import { readableCode } from '~/platform/secrets';
import { installation } from '~/platform/tables';
import { present } from '~/lib/lists';
import { minor, toDecimalString, type Minor } from '~/rules/money';
import { later, SECOND, wallClock } from '~/rules/time';
import type { ProviderDependencies } from '../dependencies';
import {
  addSandboxPayment,
  callbackTo,
  deliverSandboxCallback,
  FAILING_ENDING,
  findSandboxPayment,
  queueCallback,
  standInKey,
  type SandboxCallback,
  type SandboxPayment,
} from './books';
import type { StandInCalls } from './calls';
import { sandboxPayments, type PayerChoice } from './tables';

export const STAND_IN_SHORTCODE = '000000';

const CHECKOUT_PREFIX = 'ws_CO_';
const REGISTERED_URLS = 'sandbox-paybill';
const PULL_PAGE_SIZE = 100;
const ACCEPTED = { ResponseCode: '0', ResponseDescription: 'Accepted for processing' };
const RESULT_CODES = { paid: 0, cancelled: 1032, 'wrong-pin': 2001, 'no-answer': 1037, refused: 2040 };

export function darajaCalls(needs: ProviderDependencies): StandInCalls {
  const { db, secrets } = needs;
  const fault = (errorCode: string, errorMessage: string): [number, object] => [
    parseInt(errorCode),
    { errorCode, errorMessage },
  ];
  const parameters = (values: object): object => ({
    ResultParameter: Object.entries(values).map(([Key, Value]: [string, unknown]) => ({ Key, Value })),
  });

  return {
    'GET /oauth/v1/generate': () => Promise.resolve([200, { access_token: standInKey(secrets), expires_in: '3599' }]),

    async 'POST /mpesa/stkpush/v1/processrequest'({ AccountReference = '', Amount, CallBackURL: url }) {
      const reference = AccountReference.toLowerCase();
      await addSandboxPayment(db, {
        reference,
        provider: 'mpesa',
        direction: 'deposit',
        amount: minor(Number(Amount) * 100),
        url,
      });
      return [200, { ...ACCEPTED, CheckoutRequestID: CHECKOUT_PREFIX + reference }];
    },

    async 'POST /mpesa/stkpushquery/v1/query'({ CheckoutRequestID = '' }) {
      const outcome = (await findSandboxPayment(db, CheckoutRequestID.replace(CHECKOUT_PREFIX, '')))?.outcome;
      if (!outcome) return fault('500.001.1001', 'The transaction is being processed');
      return [200, { ...ACCEPTED, CheckoutRequestID, ResultCode: String(RESULT_CODES[outcome]) }];
    },

    async 'POST /mpesa/c2b/v2/registerurl'({ ConfirmationURL, ValidationURL }) {
      const value = { ConfirmationURL, ValidationURL };
      await db
        .insert(installation)
        .values({ name: REGISTERED_URLS, value })
        .onConflictDoUpdate({ target: installation.name, set: { value } });
      return [200, ACCEPTED];
    },

    'POST /pulltransactions/v1/register': () => Promise.resolve([200, { ResponseStatus: '1000' }]),

    async 'POST /pulltransactions/v1/query'({ StartDate = '', EndDate = '', OffSetValue }) {
      const inNairobi = (time: string): Date => new Date(`${time.replace(' ', 'T')}+03:00`);
      const isListed = and(
        eq(sandboxPayments.provider, 'mpesa'),
        between(sandboxPayments.paidAt, inNairobi(StartDate), later(inNairobi(EndDate), SECOND)),
      );
      const page = await db
        .select()
        .from(sandboxPayments)
        .where(isListed)
        .orderBy(sandboxPayments.paidAt, sandboxPayments.reference)
        .limit(PULL_PAGE_SIZE)
        .offset(Number(OffSetValue) * PULL_PAGE_SIZE);
      if (page.length === 0) return [200, { ResponseCode: '1001', Response: [[]] }];
      const rows = page.map(({ receipt, paidAt, account, reference, amount }) => ({
        transactionId: receipt,
        trxDate: `${wallClock(present(paidAt, 'a time'), 'ke').format('YYYY-MM-DDTHH:mm:ss')}Z`,
        transactiontype: 'c2b-pay-bill-debit',
        billreference: account ?? reference.toUpperCase(),
        amount: toDecimalString(amount),
      }));
      return [
        200,
        { ResponseCode: '1000', TotalRecords: await db.$count(sandboxPayments, isListed), Response: [rows] },
      ];
    },

    async 'POST /mpesa/b2c/v3/paymentrequest'({ OriginatorConversationID = '', Amount, PartyB = '', ResultURL = '' }) {
      const outcome = PartyB.endsWith(FAILING_ENDING) ? 'refused' : 'paid';
      const order = { reference: OriginatorConversationID, amount: minor(Number(Amount) * 100), outcome } as const;
      const payout = await addSandboxPayment(db, { ...order, provider: 'mpesa', direction: 'payout' });
      if (!payout) return fault('500.002.1001', 'Duplicate OriginatorConversationID.');
      const Result = {
        ResultCode: RESULT_CODES[outcome],
        OriginatorConversationID,
        TransactionID: payout.receipt,
        ...(outcome === 'paid' && { ResultParameters: parameters({ TransactionAmount: Number(Amount) }) }),
      };
      await queueCallback(needs, callbackTo(ResultURL, { Result }));
      return [200, { ...ACCEPTED, OriginatorConversationID }];
    },

    async 'POST /mpesa/transactionstatus/v1/query'({ OriginalConversationID = '', ResultURL = '' }) {
      const payout = await findSandboxPayment(db, OriginalConversationID);
      if (!payout) return [200, ACCEPTED];
      const ResultParameters = parameters({
        TransactionStatus: payout.outcome === 'paid' ? 'Completed' : 'Declined',
        ReceiptNo: payout.receipt,
        Amount: payout.amount / 100,
        OriginatorConversationID: payout.reference,
      });
      await queueCallback(needs, callbackTo(ResultURL, { Result: { ResultCode: 0, ResultParameters } }));
      return [200, ACCEPTED];
    },
  };
}

export function promptCallback(
  { reference, amount, receipt, url }: SandboxPayment,
  choice: PayerChoice,
): SandboxCallback {
  const Item = [
    { Name: 'Amount', Value: amount / 100 },
    { Name: 'MpesaReceiptNumber', Value: receipt },
    { Name: 'Balance' },
  ];
  const stkCallback = {
    CheckoutRequestID: CHECKOUT_PREFIX + reference,
    ResultCode: RESULT_CODES[choice],
    ...(choice === 'paid' && { CallbackMetadata: { Item } }),
  };
  return callbackTo(url ?? '', { Body: { stkCallback } });
}

/** Plays a payment from the phone's own M-Pesa menu. Gives its receipt, or null if the site turned it away. */
export async function payByPayBill(
  needs: ProviderDependencies,
  account: string,
  amount: Minor,
): Promise<string | null> {
  const [row] = await needs.db.select().from(installation).where(eq(installation.name, REGISTERED_URLS));
  const { ConfirmationURL, ValidationURL } = present(row, 'registered PayBill addresses').value as Record<
    'ConfirmationURL' | 'ValidationURL',
    string
  >;
  const notice = {
    TransactionType: 'Pay Bill',
    TransID: readableCode(10),
    TransAmount: toDecimalString(amount),
    BusinessShortCode: STAND_IN_SHORTCODE,
    BillRefNumber: account,
    MSISDN: '2547 ***** 000',
  };
  const verdict = (await deliverSandboxCallback(needs.urls, callbackTo(ValidationURL, notice))) as {
    ResultCode: string;
  };
  if (verdict.ResultCode !== '0') return null;
  const receipt = notice.TransID;
  const paid = { provider: 'mpesa', direction: 'deposit', outcome: 'paid', paidAt: new Date() } as const;
  await needs.db.insert(sandboxPayments).values({ ...paid, reference: receipt, receipt, account, amount });
  await deliverSandboxCallback(needs.urls, callbackTo(ConfirmationURL, notice));
  return receipt;
}
