import { z } from 'zod';
import type { MethodContext } from '../method';
import type { PayBill } from '../provider';
import { callbackUrl, dropEarlierPayBillAddresses } from './addresses';
import { describeReply, textual, type Daraja, type DarajaReply } from './client';

/** The second means that it was done before. */
const PULL_REGISTERED = ['1000', '1001'];

/** Daraja's sandbox spells the name with a space. */
const pullRegistration = z.object({ ResponseStatus: textual.optional(), 'Response Status': textual.optional() });

const ALREADY_REGISTERED = /already registered/i;
/** Daraja does not say which addresses it has, so only the operator knows whether they are stale. */
const KEPT_ADDRESSES_ADVICE =
  'It keeps the ones that it has. If SECRET_KEY or PUBLIC_URL has changed since, delete them in Daraja’s portal and ' +
  'run this again. If not, they stand, and --pull-only leaves them alone.';

interface Registration {
  shortcode: string;
  nominatedNumber: string | undefined;
  pullOnly: boolean;
}

type Step = Awaited<ReturnType<PayBill['register']>>[number];

/** Each step is tried whatever became of the other, since Daraja refuses addresses while it still has some. */
export async function registerPayBill(
  daraja: Daraja,
  { shortcode, nominatedNumber, pullOnly }: Registration,
  context: MethodContext,
): Promise<Step[]> {
  const addresses = pullOnly ? [] : [await registerAddresses(daraja, shortcode, context)];
  const pull = nominatedNumber
    ? await registerPull(daraja, shortcode, nominatedNumber, context)
    : { ok: !pullOnly, said: 'Pull was not registered: set MPESA_NOMINATED_NUMBER, and run this with --pull-only.' };
  return [...addresses, pull];
}

async function registerAddresses(daraja: Daraja, shortcode: string, context: MethodContext): Promise<Step> {
  const reply = await daraja('/mpesa/c2b/v2/registerurl', {
    ShortCode: shortcode,
    // Money that cannot be credited is held for staff, so none need be turned away while the site is down.
    ResponseType: 'Completed',
    ConfirmationURL: callbackUrl(context, 'confirmation'),
    ValidationURL: callbackUrl(context, 'validation'),
  });
  if (reply === 'unsent' || reply.status !== 200 || reply.error) {
    const { said } = refused('the addresses', reply);
    return { ok: false, said: ALREADY_REGISTERED.test(said) ? `${said}\n${KEPT_ADDRESSES_ADVICE}` : said };
  }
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
