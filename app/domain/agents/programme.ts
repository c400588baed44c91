import { and, eq } from 'drizzle-orm';
import { refusableTransaction, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import { COMMISSION_RATES, mondayOf } from '~/rules/commission';
import type { Country } from '~/rules/countries';
import type { Page, Paging } from '~/lib/lists';
import { normaliseCode } from '~/rules/codes';
import { accept, refuse, type Result } from '~/rules/refusal';
import { DAY, later, MINUTE } from '~/rules/time';
import { recordFacts } from '../facts';
import { profileOf, type Player, type PlayerRow } from '../players/accounts';
import { checkPassword } from '../players/credentials';
import { startAgentLogin, type LoggedIn } from '../players/sessions';
import { players } from '../players/tables';
import { takesPart } from '../protection/eligibility';
import type { Services } from '../services';
import { agentPlayers, agents, type Agent } from './tables';

const AGENT_LOGIN_MS = 30 * MINUTE;

export async function agentOf({ db, settings }: Services, playerId: number): Promise<Agent | undefined> {
  return settings.AGENT_VISIBLE ? (await db.select().from(agents).where(eq(agents.playerId, playerId)))[0] : undefined;
}

export async function agentOfCode(db: Db, country: Country, typed: string): Promise<Agent | undefined> {
  const [row] = await db
    .select({ agent: agents })
    .from(agents)
    .innerJoin(players, eq(players.id, agents.playerId))
    .where(and(eq(agents.code, normaliseCode(typed)), eq(agents.status, 'approved'), eq(players.country, country)));
  return row?.agent;
}

/** Every account has a login password, since registering sets one. */
export function agentSetUp({
  mobile,
  hasPaymentPassword,
}: Player): Record<'mobile' | 'loginPassword' | 'paymentPassword', boolean> {
  return { mobile: mobile !== null, loginPassword: true, paymentPassword: hasPaymentPassword };
}

export async function applyAsAgent(services: Services, player: Player): Promise<Result<null>> {
  if (!services.settings.AGENT_VISIBLE) return refuse('not-found');
  if (!(await takesPart(services, services.db, player))) return refuse('not-eligible');
  if (!Object.values(agentSetUp(player)).every(Boolean)) return refuse('agent-set-up');
  const application = { status: 'applied', appliedAt: services.clock.now() } as const;
  await services.db
    .insert(agents)
    .values({ ...application, playerId: player.id, code: `A${readableCode(7)}`, rates: COMMISSION_RATES })
    .onConflictDoUpdate({ target: agents.playerId, set: application, setWhere: eq(agents.status, 'rejected') });
  return accept(null);
}

export function listAgents(
  db: Db,
  status: Agent['status'],
  paging: Paging,
): Promise<Page<{ agent: Agent; player: PlayerRow; members: number }>> {
  const members = db.$count(agentPlayers, eq(agentPlayers.agentId, agents.playerId));
  return paged(
    db
      .select({ agent: agents, player: players, members })
      .from(agents)
      .innerJoin(players, eq(players.id, agents.playerId))
      .where(eq(agents.status, status))
      .orderBy(agents.appliedAt),
    paging,
  );
}

/** A week keeps the rates that it began with, unless the agent has no players yet. */
export async function setAgentRates(
  { db, clock }: Services,
  playerId: number,
  rates: Agent['rates'],
): Promise<Result<null>> {
  const [agent] = await db.select().from(agents).where(eq(agents.playerId, playerId)).for('update');
  if (!agent) return refuse('not-found');
  const hasPlayers = (await db.$count(agentPlayers, eq(agentPlayers.agentId, playerId))) > 0;
  const until = mondayOf(later(clock.now(), hasPlayers ? 7 * DAY : 0), (await profileOf(db, playerId)).country);
  await db
    .update(agents)
    .set({ rates, earlierRates: [...agent.earlierRates, { until, rates: agent.rates }] })
    .where(eq(agents.playerId, playerId));
  return accept(null);
}

export function decideAgent(
  services: Services,
  playerId: number,
  status: 'approved' | 'rejected',
  decidedBy: string,
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const [agent] = await tx
      .update(agents)
      .set({ status, decidedBy })
      .where(and(eq(agents.playerId, playerId), eq(agents.status, 'applied')))
      .returning();
    if (!agent) return refuse('already-decided');
    await recordFacts(services, tx, [
      { playerId, key: `agent:${agent.appliedAt.getTime()}`, content: { kind: `agent-${status}` } },
    ]);
    return accept(null);
  });
}

/** The agent's pages open for half an hour in this login, on the payment password. */
export async function logInAsAgent(
  services: Services,
  { player, session }: LoggedIn,
  paymentPassword: string,
): Promise<Result<null>> {
  if ((await agentOf(services, player.id))?.status !== 'approved') return refuse('not-an-agent');
  const checked = await checkPassword(services, player, 'payment', paymentPassword);
  if (checked.ok) await startAgentLogin(services.db, session, later(new Date(), AGENT_LOGIN_MS));
  return checked;
}

export async function loggedInAgent(services: Services, { player, session }: LoggedIn): Promise<Result<Agent>> {
  const agent = await agentOf(services, player.id);
  if (agent?.status !== 'approved') return refuse('not-an-agent');
  return session.agentUntil && session.agentUntil > new Date() ? accept(agent) : refuse('agent-login');
}

export async function joinAgent({ db }: Services, player: Player, code: string): Promise<void> {
  const agent = await agentOfCode(db, player.country, code);
  if (agent)
    await db.insert(agentPlayers).values({ playerId: player.id, agentId: agent.playerId }).onConflictDoNothing();
}
