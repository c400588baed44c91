import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { inTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Job, Jobs } from '~/platform/jobs';
import { secretsMatch, type Secrets } from '~/platform/secrets';
import type { Evidence, PaymentProvider } from '../payments/provider';
import { sandboxPayments } from './tables';

const NAME = 'sandbox-pay';
const SIGNATURE_HEADER = 'x-sandbox-signature';
/** A payout to a number that ends so is refused, which lets a failure be tried. */
const FAILING_ENDING = '0000';
const BANKS = [
  { code: '044', name: 'Access Bank' },
  { code: '011', name: 'First Bank of Nigeria' },
  { code: '058', name: 'Guaranty Trust Bank' },
  { code: '033', name: 'United Bank for Africa' },
  { code: '057', name: 'Zenith Bank' },
];

const callbackSchema = z.object({
  reference: z.string(),
  direction: z.enum(['deposit', 'payout']),
  amount: z.number().int(),
  currency: z.enum(['NGN', 'KES']),
  outcome: z.enum(['paid', 'failed']),
});

export const SANDBOX_CALLBACK: Job<{ reference: string }> = { name: 'sandbox-callback' };

interface Needs {
  db: Db;
  jobs: Jobs;
  secrets: Secrets;
}

export type SandboxPayment = typeof sandboxPayments.$inferSelect;

/** A stand-in for a payment provider, with play money: a checkout page, then a signed callback over HTTP. */
export function createSandboxPay(needs: Needs): PaymentProvider {
  const { db, secrets } = needs;
  return {
    name: NAME,
    async startDeposit(order, { returnPath }) {
      await db
        .insert(sandboxPayments)
        .values({ ...order, direction: 'deposit', returnPath })
        .onConflictDoNothing();
      return { checkoutUrl: `/sandbox/checkout?reference=${order.reference}` };
    },
    async startPayout(order, destination) {
      await db
        .insert(sandboxPayments)
        .values({ ...order, direction: 'payout' })
        .onConflictDoNothing();
      await endSandboxPayment(needs, order.reference, destination.number.endsWith(FAILING_ENDING) ? 'failed' : 'paid');
    },
    lookUp: (reference) => evidenceOf(db, reference),
    readCallback(body, header) {
      const text = body.toString();
      if (!secretsMatch(header(SIGNATURE_HEADER) ?? '', secrets.sign(NAME, text))) return null;
      return callbackSchema.safeParse(JSON.parse(text)).data ?? null;
    },
    banks: () => Promise.resolve(BANKS),
  };
}

export async function findSandboxPayment(db: Db, reference: string): Promise<SandboxPayment | undefined> {
  const [payment] = await db.select().from(sandboxPayments).where(eq(sandboxPayments.reference, reference));
  return payment;
}

/** What the payer's choice on the checkout page does. The first choice stands. */
export async function endSandboxPayment(
  { db, jobs }: Needs,
  reference: string,
  outcome: Evidence['outcome'],
): Promise<void> {
  await inTransaction(db, async (tx) => {
    const ended = await tx
      .update(sandboxPayments)
      .set({ outcome })
      .where(and(eq(sandboxPayments.reference, reference), isNull(sandboxPayments.outcome)))
      .returning();
    if (ended.length > 0) await jobs.send(tx, SANDBOX_CALLBACK, { reference });
  });
}

export async function deliverSandboxCallback(
  { db, secrets }: Needs,
  siteUrl: string,
  reference: string,
): Promise<void> {
  const body = JSON.stringify(await evidenceOf(db, reference));
  const reply = await fetch(`${siteUrl}/hooks/${NAME}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [SIGNATURE_HEADER]: secrets.sign(NAME, body) },
    body,
    signal: AbortSignal.timeout(10_000),
  });
  await reply.body?.cancel();
  if (!reply.ok) throw new Error(`The webhook answered ${reply.status}`);
}

async function evidenceOf(db: Db, reference: string): Promise<Evidence | null> {
  return callbackSchema.safeParse(await findSandboxPayment(db, reference)).data ?? null;
}
