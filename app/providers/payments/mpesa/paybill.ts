import { z } from 'zod';
import type { MethodContext } from '../method';
import type { PayBill } from '../provider';
import { callbackUrl, dropEarlierPayBillAddresses } from './addresses';
import { describeReply, textual, type Daraja, type DarajaReply } from './client';

/** The second means that it was done before. */
const PULL_REGISTERED = ['1000', '1001'];

/** Daraja's sandbox spells the name with a space. */
const pullRegistration = z.object({ ResponseStatus: textual.optional(), 'Response Status': textual.optional() });

type Step = Awaited<ReturnType<PayBill['register']>>[number];

/** Each step is tried whatever became of the other, since Daraja refuses addresses while it still has some. */
export async function registerPayBill(
  daraja: Daraja,
  { shortcode, nominatedNumber }: { shortcode: string; nominatedNumber: string | undefined },
  context: MethodContext,
): Promise<Step[]> {
  const addresses = await registerAddresses(daraja, shortcode, context);
  const pull = nominatedNumber
    ? await registerPull(daraja, shortcode, nominatedNumber, context)
    : { ok: !context.isLive, said: 'Pull was not registered: set MPESA_NOMINATED_NUMBER, and run this again.' };
  return [addresses, pull];
}

async function registerAddresses(daraja: Daraja, shortcode: string, context: MethodContext): Promise<Step> {
  const reply = await daraja('/mpesa/c2b/v2/registerurl', {
    ShortCode: shortcode,
    // Money that cannot be credited is held for staff, so none need be turned away while the site is down.
    ResponseType: 'Completed',
    ConfirmationURL: callbackUrl(context, 'confirmation'),
    ValidationURL: callbackUrl(context, 'validation'),
  });
  if (reply === 'unsent' || reply.status !== 200 || reply.error) return refused('the addresses', reply);
  await dropEarlierPayBillAddresses(context.db);
  return { ok: true, said: `PayBill payments to ${shortcode} will be reported to ${context.urls.public()}.` };
}

async function registerPull(
  daraja: Daraja,
  shortcode: string,
  nominatedNumber: string,
  context: MethodContext,
): Promise<Step> {
  const reply = await daraja('/pulltransactions/v1/register', {
    ShortCode: shortcode,
    RequestType: 'Pull',
    NominatedNumber: nominatedNumber,
    // Daraja demands an address. Payments come in its replies, so it is given the one whose callbacks are not read.
    CallBackURL: callbackUrl(context, 'timeout'),
  });
  const answer = reply === 'unsent' ? undefined : pullRegistration.safeParse(reply.body).data;
  return PULL_REGISTERED.includes(answer?.ResponseStatus ?? answer?.['Response Status'] ?? '')
    ? { ok: true, said: 'Pull is registered, so payments whose reports are lost will be fetched.' }
    : refused('Pull', reply);
}

function refused(what: string, reply: DarajaReply | 'unsent'): Step {
  const words = reply === 'unsent' ? '' : (reply.error?.errorMessage ?? JSON.stringify(reply.body).slice(0, 200));
  return { ok: false, said: `M-Pesa did not register ${what}: ${describeReply(reply)} ${words}`.trim() };
}
