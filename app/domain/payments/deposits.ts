import { and, eq, gt } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import { waitBriefly } from '~/platform/wait';
import { madeUpEmail } from '~/providers/payments/made-up-email';
import { present } from '~/lib/lists';
import { plus, sum, type Minor } from '~/rules/money';
import { quoteDeposit } from '~/rules/payments';
import { accept, refuse, type Result } from '~/rules/refusal';
import { later, MINUTE } from '~/rules/time';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { once } from '../wallet/once';
import { depositMethodsOf, methodOf } from './methods';
import { depositRefusal, failDeposit } from './postings';
import {
  findPayment,
  FIRST_CHECK_MS,
  lockPayment,
  markSent,
  newReference,
  orderOf,
  stepNow,
  type Payment,
} from './records';
import { payments } from './tables';

/** A deposit this young is taken to be on its way, and counts against the player's limits. */
const UNDER_WAY_MS = 5 * MINUTE;

interface DepositRequest {
  requestId: string;
  amount: Minor;
  /** A method's name. Without it, the player's first. */
  method?: string;
  /** The page that shows a deposit's state, to which a checkout sends the player back. */
  statusUrl: string;
}

/** Records a pending deposit and hands it to the provider, once. Nothing is credited until the provider confirms it. */
export async function startDeposit(
  services: Services,
  player: Player,
  request: DepositRequest,
): Promise<Result<Payment>> {
  const { db } = services;
  const { requestId, amount, method } = request;
  const input = ['deposit', amount, ...(method ? [method] : [])];
  const recorded = await once(db, { playerId: player.id, requestId, input }, (tx) =>
    recordDeposit(services, tx, player, request),
  );
  if (!recorded.ok) return recorded;

  const [claimed] = await db
    .update(payments)
    .set({ attempts: 1 })
    .where(and(eq(payments.reference, recorded.value), eq(payments.attempts, 0)))
    .returning();
  const read = async (): Promise<Payment> => present(await findPayment(db, recorded.value), 'the deposit');
  if (claimed) await handOver(services, player, claimed, request.statusUrl);
  else await waitBriefly(() => read().then(({ sentAt, status }) => sentAt !== null || status !== 'pending'));
  const deposit = await read();
  return deposit.failure === 'declined' && !deposit.sentAt ? refuse('provider-unavailable') : accept(deposit);
}

async function recordDeposit(
  services: Services,
  tx: Tx,
  player: Player,
  { amount, method: wanted }: DepositRequest,
): Promise<Result<string>> {
  const { id: playerId, country } = player;
  const method = depositMethodsOf(services, player).find(({ name }) => !wanted || name === wanted);
  if (!method) return refuse('method-unavailable');
  const now = services.clock.now();
  const quote = quoteDeposit(amount, services.house[country], method.limits);
  if (!quote.ok) return quote;
  const underWay = await tx
    .select({ amount: payments.amount })
    .from(payments)
    .where(
      and(
        eq(payments.playerId, playerId),
        eq(payments.direction, 'deposit'),
        eq(payments.status, 'pending'),
        gt(payments.createdAt, later(now, -UNDER_WAY_MS)),
      ),
    );
  const promised = sum(underWay.map((deposit) => deposit.amount));
  const refusal = await depositRefusal(services, tx, playerId, plus(amount, promised));
  if (refusal?.code === 'deposit-limit' && amount <= Number(refusal.params?.left))
    return refuse('deposit-under-way', { promised });
  if (refusal) return refusal;

  const reference = newReference('deposit');
  await tx.insert(payments).values({
    reference,
    direction: 'deposit',
    playerId,
    country,
    provider: method.name,
    amount,
    tax: quote.value.tax,
    status: 'pending',
    timeline: [stepNow(services, 'requested')],
    createdAt: now,
    checkAt: later(new Date(), FIRST_CHECK_MS),
  });
  return accept(reference);
}

async function handOver(services: Services, player: Player, deposit: Payment, statusUrl: string): Promise<void> {
  const { reference } = deposit;
  const payer = {
    mobile: player.mobile,
    email: player.email ?? madeUpEmail(services.settings.PUBLIC_URL, `player-${player.id}`),
    returnUrl: `${statusUrl}?reference=${reference}`,
  };
  const started = await present(methodOf(services, deposit)?.deposits, 'the deposit’s method')
    .start(orderOf(deposit), payer)
    .catch((err: unknown) => {
      // The prompt may have reached the phone all the same, so the deposit stays pending.
      services.log.error({ err, reference }, 'It is not known whether the provider took a deposit');
    });
  if (started === 'declined') {
    await inTransaction(services.db, async (tx) => {
      const current = await lockPayment(tx, reference);
      if (current?.status === 'pending') await failDeposit(services, tx, current, 'declined');
    });
  } else if (started) await markSent(services, reference, started);
}
