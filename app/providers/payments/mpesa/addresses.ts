import { sql } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { readStoredValue, storeValue } from '~/platform/stored-values';
import { digest, secretsMatch, type Secrets } from '~/platform/secrets';
import { installation } from '~/platform/tables';
import type { ProviderDependencies } from '../../dependencies';

const SIGNATURE_LENGTH = 40;
/** The addresses that Daraja was given under an earlier key and may still call, as digests. */
const EARLIER_ADDRESSES = 'earlier-daraja-addresses';

/** Each request has these addresses to itself. */
export const RESULT_KINDS = ['deposit', 'payout', 'status', 'timeout'] as const;
/** These are registered once, for all payments. */
export const PAYBILL_KINDS = ['validation', 'confirmation'] as const;

export type ResultKind = (typeof RESULT_KINDS)[number];
export type CallbackKind = ResultKind | (typeof PAYBILL_KINDS)[number];
type EarlierAddresses = Record<string, CallbackKind>;

/** Daraja refuses an address with "mpesa", "exe", "cmd" or "query" in it, so these are bland and tokens are hex. */
export const CALLBACK_PATHS: Record<CallbackKind, string> = {
  deposit: '/ke/deposit',
  payout: '/ke/payout',
  status: '/ke/status',
  timeout: '/ke/timeout',
  validation: '/ke/check',
  confirmation: '/ke/paid',
};

/** Callbacks are unsigned, so each request has an address of its own that only Daraja is told. */
export function callbackUrl({ secrets, urls }: ProviderDependencies, kind: CallbackKind, reference = ''): string {
  return `${urls.public()}/hooks${CALLBACK_PATHS[kind]}/${tokenFor(secrets, kind, reference)}`;
}

/** The reference that an address was made for, or null if it is not one of ours. */
export async function referenceOfToken(
  { db, secrets }: ProviderDependencies,
  kind: CallbackKind,
  token: string,
): Promise<string | null> {
  const reference = Buffer.from(token.slice(SIGNATURE_LENGTH), 'hex').toString();
  const wasKept = sql`name = ${EARLIER_ADDRESSES} and value->>${digest(token)}::text = ${kind}`;
  const isOurs =
    secretsMatch(token, tokenFor(secrets, kind, reference)) || (await db.$count(installation, wasKept)) > 0;
  return isOurs ? reference : null;
}

/** Before a key is given up: PayBill's addresses and those of these payments stay good, and it can make no other. */
export async function keepAddresses(db: Db, secrets: Secrets, references: readonly string[]): Promise<void> {
  const entry = (kind: CallbackKind, reference = ''): [string, CallbackKind] => [
    digest(tokenFor(secrets, kind, reference)),
    kind,
  ];
  const kept = [
    ...PAYBILL_KINDS.map((kind) => entry(kind)),
    ...RESULT_KINDS.flatMap((kind) => references.map((reference) => entry(kind, reference))),
  ];
  const before = await readStoredValue<EarlierAddresses>(db, EARLIER_ADDRESSES);
  await storeValue(db, EARLIER_ADDRESSES, { ...before, ...Object.fromEntries(kept) });
}

/** For when Daraja has taken the present ones. */
export async function dropEarlierPayBillAddresses(db: Db): Promise<void> {
  const earlier = await readStoredValue<EarlierAddresses>(db, EARLIER_ADDRESSES);
  if (!earlier) return;
  const left = Object.entries(earlier).filter(([, kind]) => RESULT_KINDS.some((result) => result === kind));
  await storeValue(db, EARLIER_ADDRESSES, Object.fromEntries(left));
}

function tokenFor(secrets: Secrets, kind: CallbackKind, reference: string): string {
  return secrets.sign(`daraja-${kind}`, reference).slice(0, SIGNATURE_LENGTH) + Buffer.from(reference).toString('hex');
}
