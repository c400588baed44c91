import { secretsMatch, type Secrets } from '~/platform/secrets';
import type { ProviderNeeds } from '../../needs';

const SIGNATURE_LENGTH = 40;

/** Daraja refuses an address with "mpesa", "exe", "cmd" or "query" in it, so these are bland and tokens are hex. */
export const CALLBACK_PATHS = {
  deposit: '/ke/deposit',
  payout: '/ke/payout',
  status: '/ke/status',
  timeout: '/ke/timeout',
  validation: '/ke/check',
  confirmation: '/ke/paid',
} as const;

export type CallbackKind = keyof typeof CALLBACK_PATHS;

/** Callbacks are unsigned, so each request has an address of its own that only Daraja is told. */
export function callbackUrl({ secrets, urls }: ProviderNeeds, kind: CallbackKind, reference = ''): string {
  return `${urls.public()}/hooks${CALLBACK_PATHS[kind]}/${tokenFor(secrets, kind, reference)}`;
}

/** The reference that an address was made for, or null if it is not one of ours. */
export function referenceOfToken(secrets: Secrets, kind: CallbackKind, token: string): string | null {
  const reference = Buffer.from(token.slice(SIGNATURE_LENGTH), 'hex').toString();
  return secretsMatch(token, tokenFor(secrets, kind, reference)) ? reference : null;
}

function tokenFor(secrets: Secrets, kind: CallbackKind, reference: string): string {
  return secrets.sign(`daraja-${kind}`, reference).slice(0, SIGNATURE_LENGTH) + Buffer.from(reference).toString('hex');
}
