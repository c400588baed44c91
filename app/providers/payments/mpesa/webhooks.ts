import type { ReportDoubt } from '~/rules/payment-states';
import type { Refusal } from '~/rules/refusal';
import { jsonOrNull } from '../../http';
import type { ProviderDependencies } from '../../dependencies';
import type { ProviderEvent, Webhook } from '../provider';
import { CALLBACK_PATHS, PAYBILL_KINDS, referenceOfToken, RESULT_KINDS, type CallbackKind } from './addresses';
import { NOTHING, readPayBillNotice, RESULT_READERS } from './callbacks';

/** Where Daraja's live callbacks come from. */
export const SAFARICOM_ADDRESSES = [
  ...[69, 74, 127, 129, 136, 138].map((host) => `196.201.212.${host}`),
  ...[44, 114].map((host) => `196.201.213.${host}`),
  ...[200, 206, 207, 208].map((host) => `196.201.214.${host}`),
];

interface Expected {
  shortcode: string;
  /** Null if a callback may come from anywhere, as in the sandbox. */
  senders: readonly string[] | null;
}

/** Callbacks are unsigned, and an address can leak, so one is believed only if its sender is right too. */
export function mpesaWebhooks(needs: ProviderDependencies, { shortcode, senders }: Expected): Webhook[] {
  const { log } = needs;

  function isStranger(sender: string, kind: CallbackKind): boolean {
    if (!senders || senders.includes(sender)) return false;
    const advice = 'Check TRUST_PROXY and MPESA_CALLBACK_ADDRESSES';
    log.error({ kind, sender }, `An M-Pesa callback came from an address that is not Safaricom’s. ${advice}`);
    return true;
  }

  function unreadable(kind: CallbackKind, reference?: string): ProviderEvent {
    log.error({ kind, reference }, 'An M-Pesa callback could not be read');
    return NOTHING;
  }

  // A result that is turned away loses nothing, since its payment is looked up.
  const results = RESULT_KINDS.map((kind) =>
    webhook(kind, async ({ token, body, sender }) => {
      const reference = await referenceOfToken(needs, kind, token);
      if (reference === null || isStranger(sender, kind)) return null;
      return RESULT_READERS[kind](jsonOrNull(body.toString()), reference) ?? unreadable(kind, reference);
    }),
  );

  // M-Pesa makes a PayBill report only once, so one that might be true is passed on with its doubts.
  const reports = PAYBILL_KINDS.map((kind) =>
    webhook(kind, async ({ token, body, sender }) => {
      const isOurAddress = (await referenceOfToken(needs, kind, token)) !== null;
      if (!isOurAddress && !senders?.includes(sender)) return null;
      const notice = readPayBillNotice(jsonOrNull(body.toString()));
      if (!notice) return unreadable(kind);
      const doubts: ReportDoubt[] = [];
      if (notice.shortcode !== shortcode) doubts.push('other-shortcode');
      if (isStranger(sender, kind)) doubts.push('other-sender');
      if (!isOurAddress) doubts.push('other-address');
      return { kind: kind === 'validation' ? 'paybill-offer' : 'paybill', report: { ...notice, sender, doubts } };
    }),
  );
  return [...results, ...reports];
}

function webhook(kind: CallbackKind, read: Webhook['read']): Webhook {
  return {
    path: `${CALLBACK_PATHS[kind]}/:token`,
    read,
    reply: (refusal) =>
      refusal
        ? { ResultCode: rejectionCode(refusal), ResultDesc: 'Rejected' }
        : { ResultCode: kind === 'validation' ? '0' : 0, ResultDesc: 'Accepted' },
  };
}

function rejectionCode({ code }: Refusal): string {
  if (code === 'not-found') return 'C2B00012';
  if (code === 'identity-before-deposit') return 'C2B00014';
  if (code === 'paybill-rejected') return 'C2B00015';
  return code.startsWith('amount-') || code === 'deposit-limit' ? 'C2B00013' : 'C2B00016';
}
