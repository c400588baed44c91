import { eq } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import { readableCode, type Secrets } from '~/platform/secrets';
import { jsonOrNull } from '../http';
import type { ProviderDependencies, SiteUrls } from '../dependencies';
import { sandboxPayments } from './tables';

/** A payout or BVN check for a number that ends so fails, which lets a failure be tried. */
export const FAILING_ENDING = '0000';

export type SandboxPayment = typeof sandboxPayments.$inferSelect;

export interface SandboxCallback {
  path: string;
  body: string;
  headers?: Record<string, string>;
}

export const SANDBOX_CALLBACK: Job<SandboxCallback> = { name: 'sandbox-callback' };

/** The one key that the adapters show to the stand-ins. */
export function standInKey(secrets: Secrets): string {
  return `sk_test_${secrets.sign('stand-ins', '')}`;
}

export async function findSandboxPayment(db: Db, reference: string): Promise<SandboxPayment | undefined> {
  const [payment] = await db.select().from(sandboxPayments).where(eq(sandboxPayments.reference, reference));
  return payment;
}

/** Undefined if the reference has been used. */
export async function addSandboxPayment(
  db: Db,
  payment: Omit<typeof sandboxPayments.$inferInsert, 'receipt'>,
): Promise<SandboxPayment | undefined> {
  const [added] = await db
    .insert(sandboxPayments)
    .values({ ...payment, receipt: readableCode(10) })
    .onConflictDoNothing()
    .returning();
  return added;
}

export function queueCallback({ db, jobs }: ProviderDependencies, callback: SandboxCallback): Promise<void> {
  return inTransaction(db, (tx) => jobs.send(tx, SANDBOX_CALLBACK, callback));
}

/** A stand-in keeps only the path of an address that it is given, so it can call nothing but this site. */
export async function deliverSandboxCallback(
  { own }: SiteUrls,
  { path, body, headers }: SandboxCallback,
): Promise<unknown> {
  const reply = await fetch(own + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    signal: AbortSignal.timeout(10_000),
  });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`The webhook answered ${reply.status}`);
  return jsonOrNull(text);
}

export function callbackTo(url: string, body: object): SandboxCallback {
  return { path: new URL(url).pathname.replace(/^.*(?=\/hooks\/)/, ''), body: JSON.stringify(body) };
}
