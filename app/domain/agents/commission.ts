import { eq, sql } from 'drizzle-orm';
import { inTransaction, rowsOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import { commissionOf } from '~/rules/commission';
import { present } from '~/lib/lists';
import { atLeastZero, minus, negated, plus, sum, ZERO, type Minor } from '~/rules/money';
import { refuse, type Result } from '~/rules/refusal';
import { profileOf } from '../players/accounts';
import { checkPassword } from '../players/credentials';
import type { LoggedIn } from '../players/sessions';
import type { Services } from '../services';
import { lockWallets, postCredits, postTransfers } from '../wallet/ledger';
import { once } from '../wallet/once';
import { loggedInAgent } from './programme';
import { agents, type Agent } from './tables';
import { closeWeeks, type ReportedWeek } from './weeks';

export interface AgentReport {
  /** Oldest first. The week in progress is shown, but earns nothing until it ends. */
  weeks: ReportedWeek[];
  earned: Minor;
  /** Below zero after a correction takes back commission that was already transferred. */
  available: Minor;
}

/** Books what the closed weeks and their late lines come to, less what has been booked. */
export function bookCommission(services: Services, agent: Agent): Promise<AgentReport> {
  return inTransaction(services.db, (tx) => bookWithin(services, tx, agent));
}

export async function bookAllCommission(services: Services): Promise<void> {
  for (const agent of await services.db.select().from(agents).where(eq(agents.status, 'approved')))
    await bookCommission(services, agent);
}

export async function transferCommission(
  services: Services,
  login: LoggedIn,
  { requestId, amount, paymentPassword }: { requestId: string; amount: Minor; paymentPassword: string },
): Promise<Result<null>> {
  const agent = await loggedInAgent(services, login);
  if (!agent.ok) return agent;
  // Until then, nothing shows that the agent's players are other people.
  if (!login.player.verified) return refuse('identity-required');
  const checked = await checkPassword(services, login.player, 'payment', paymentPassword);
  if (!checked.ok) return checked;
  const playerId = login.player.id;
  return once(services.db, { playerId, requestId, input: ['commission', amount] }, async (tx) => {
    const { available } = await bookWithin(services, tx, agent.value);
    if (amount > available) return refuse('amount-too-high', { max: atLeastZero(available) });
    const movements = { agent: negated(amount), cash: amount };
    return postTransfers(services, tx, [
      { playerId, key: `commission-out:${requestId}`, kind: 'commission-paid', reference: '', movements },
    ]);
  });
}

async function bookWithin(services: Services, tx: Tx, { playerId }: Agent): Promise<AgentReport> {
  await lockWallets(tx, [playerId]);
  const { country } = await profileOf(tx, playerId);
  // Read again under the lock, since another booking may have closed a week.
  const agent = present((await tx.select().from(agents).where(eq(agents.playerId, playerId)))[0], 'the agent');
  const weeks = await closeWeeks(tx, agent, country, services.clock.now());
  const earned = sum(weeks.flatMap((week) => (week.isClosed ? [week, ...week.late] : week.late)).map(commissionOf));

  const [books] = await rowsOf<{ booked: Minor; balance: Minor; times: number }>(
    tx,
    sql`select coalesce(sum(amount) filter (where kind = 'commission'), 0)::bigint as booked, coalesce(sum(amount), 0)::bigint as balance, count(*) as times
      from transfers join entries on transfer_id = id where player_id = ${playerId} and account = 'agent'`,
  );
  const { booked = ZERO, balance = ZERO, times = 0 } = books ?? {};
  const due = minus(earned, booked);
  if (due !== 0)
    await postCredits(services, tx, [
      {
        playerId,
        key: `commission:${times}`,
        kind: 'commission',
        reference: '',
        movements: { commissions: negated(due), agent: due },
      },
    ]);
  return { weeks, earned, available: plus(balance, due) };
}
