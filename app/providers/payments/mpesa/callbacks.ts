import { z } from 'zod';
import { ZERO, type Minor } from '~/rules/money';
import { parseAmount } from '~/rules/typed-amount';
import type { Evidence, PayBillPayment, ProviderEvent } from '../provider';
import type { ResultKind } from './addresses';
import { textual } from './client';
import { outcomeOfPrompt } from './deposits';

export const NOTHING: ProviderEvent = { kind: 'nothing' };
/** Only these codes are final. Any other leaves the money held until a status query says more. */
const PAYOUT_FAILURES = ['1', '2', '3', '4', '8', '11', '21', '2001', '2006', '2028', '2040', '8006', 'SFC_IC0003'];
const STATUS_OUTCOMES = new Map<string, Evidence['outcome']>([
  ['Completed', 'paid'],
  ['Cancelled', 'declined'],
  ['Declined', 'declined'],
  ['Expired', 'declined'],
]);

export const identifier = z.string().regex(/^[\x21-\x7e]{1,100}$/);

/** A list of named values, in which a value can be missing, a name can repeat, and a lone one has no list. */
const namedValues = z
  .unknown()
  .transform((given) => [given ?? []].flat())
  .pipe(z.array(z.object({ Name: z.string().optional(), Key: z.string().optional(), Value: textual.nullish() })))
  .transform(
    (items) => (name: string) =>
      items.find(({ Name, Key, Value }) => (Name ?? Key) === name && Value)?.Value ?? undefined,
  );

const promptResult = z.object({
  Body: z.object({
    stkCallback: z.object({
      CheckoutRequestID: identifier,
      ResultCode: textual,
      CallbackMetadata: z.object({ Item: namedValues }).nullish(),
    }),
  }),
});

const payoutResult = z.object({
  Result: z.object({
    ResultCode: textual,
    OriginatorConversationID: z.string().optional(),
    TransactionID: z.string().optional(),
    ResultParameters: z.object({ ResultParameter: namedValues }).nullish(),
  }),
});

const payBillNotice = z.object({
  TransID: identifier,
  TransAmount: textual,
  TransTime: textual.catch(''),
  BillRefNumber: textual.catch(''),
  BusinessShortCode: textual.pipe(z.string().regex(/^\d{1,12}$/)).catch(''),
});

/** Each gives nothing if the body cannot be read. */
export const RESULT_READERS: Record<ResultKind, (body: unknown, reference: string) => ProviderEvent | undefined> = {
  deposit(body, reference) {
    const result = promptResult.safeParse(body).data?.Body.stkCallback;
    if (!result) return undefined;
    const outcome = outcomeOfPrompt(result.ResultCode);
    const item = result.CallbackMetadata?.Item;
    // A success without its amount is left for the query to confirm.
    if (!outcome || (outcome === 'paid' && !item?.('Amount'))) return NOTHING;
    const about = { direction: 'deposit', reference, outcome, providerId: result.CheckoutRequestID } as const;
    return paymentNews(about, item?.('Amount'), item?.('MpesaReceiptNumber'));
  },

  payout(body, reference) {
    const result = payoutResult.safeParse(body).data?.Result;
    if (result?.OriginatorConversationID !== reference) return undefined;
    if (PAYOUT_FAILURES.includes(result.ResultCode))
      return paymentNews({ direction: 'payout', reference, outcome: 'declined' });
    if (result.ResultCode !== '0') return NOTHING;
    const amount = result.ResultParameters?.ResultParameter('TransactionAmount');
    return paymentNews({ direction: 'payout', reference, outcome: 'paid' }, amount, result.TransactionID);
  },

  // The outer ids and code belong to the query. What became of the payout is in the parameters.
  status(body, reference) {
    const value = payoutResult.safeParse(body).data?.Result.ResultParameters?.ResultParameter;
    const outcome = STATUS_OUTCOMES.get(value?.('TransactionStatus') ?? '');
    if (!value || !outcome || (value('OriginatorConversationID') ?? reference) !== reference) return NOTHING;
    const about = { direction: 'payout', reference, outcome } as const;
    return outcome === 'paid' ? paymentNews(about, value('Amount'), value('ReceiptNo')) : paymentNews(about);
  },

  // It says nothing of the outcome, and its body can echo the credential, so it is not read.
  timeout: () => NOTHING,
};

function paymentNews(about: Evidence, amount?: string, receipt?: string): ProviderEvent {
  // An amount that cannot be read matches no payment.
  const money = amount === undefined ? undefined : { amount: centsOf(amount) ?? ZERO, currency: 'KES' };
  return {
    kind: 'payment',
    evidence: { ...about, money, receipt: identifier.safeParse(receipt).data },
  };
}

export function readPayBillNotice(body: unknown): (PayBillPayment & { shortcode: string }) | undefined {
  const notice = payBillNotice.safeParse(body).data;
  const amount = notice && centsOf(notice.TransAmount);
  if (!notice || !amount) return undefined;
  const account = accountOf(notice.BillRefNumber);
  const paidAt = new Date(
    notice.TransTime.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)$|.*/, '$1-$2-$3T$4:$5:$6+03:00'),
  );
  const { TransID: receipt, BusinessShortCode: shortcode } = notice;
  return { receipt, shortcode, account, amount, ...(paidAt.getTime() > 0 && { paidAt }) };
}

/** The account number as its sender typed it, made safe to store and show. */
export function accountOf(typed: string): string {
  return typed
    .replace(/[^\x20-\x7e]/g, ' ')
    .trim()
    .slice(0, 40);
}

export function centsOf(shillings: string): Minor | null {
  const amount = parseAmount(shillings, 'ke');
  return amount.ok ? amount.value : null;
}
