import { translatorFor } from '~/locales/translator';
import type { Tx } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import type { Contact } from '~/rules/contact';
import type { Services } from '../services';

export const SEND_TEXT: Job<{ to: Contact; sealedBody: string }> = { name: 'send-text' };

interface Template {
  name: 'registrationCode' | 'alreadyRegistered';
  values?: Record<string, string | number>;
}

/** Queues an SMS or e-mail. The body is sealed, because it can hold a code and the queue keeps old jobs. */
export async function queueText(
  { jobs, secrets, settings }: Services,
  tx: Tx,
  to: Contact,
  { name, values }: Template,
): Promise<void> {
  const { t } = await translatorFor();
  await jobs.send(tx, SEND_TEXT, {
    to,
    sealedBody: secrets.seal(t('texts', name, { ...values, brand: settings.BRAND })),
  });
}

export function sendText(
  { messenger, secrets }: Services,
  { to, sealedBody }: { to: Contact; sealedBody: string },
): Promise<void> {
  return messenger.send(to, secrets.unseal(sealedBody));
}
