import { bookCommission, transferCommission } from '~/domain/agents/commission';
import { agentsPlayers } from '~/domain/agents/members';
import { agentOf, agentSetUp, applyAsAgent, loggedInAgent, logInAsAgent } from '~/domain/agents/programme';
import type { Agent } from '~/domain/agents/tables';
import { ratesIn } from '~/domain/agents/weeks';
import { mondayOf, type PaidWeek } from '~/rules/commission';
import type { Paging } from '~/lib/lists';
import { accept } from '~/rules/refusal';
import { amountField, currentPasswordField, requestIdField } from '~/fields/common';
import { marketingTools } from '~/views/agents';
import { PAGING, pagingOf, playerCall, type Call, type LoggedInCaller } from './call';
import { spelt } from './promotions-json';

function agentCall(
  path: `/${string}`,
  answer: (agent: Agent, caller: LoggedInCaller, paging: Paging) => Promise<object> | object,
): Call {
  return playerCall(`POST ${path}`, PAGING, async (paging, caller) => {
    const agent = await loggedInAgent(caller.services, caller);
    return agent.ok ? accept(spelt(await answer(agent.value, caller, pagingOf(paging)))) : agent;
  });
}

/** The weekly report, with some of its columns. */
function weeksCall(path: `/${string}`, ...columns: (keyof PaidWeek)[]): Call {
  return agentCall(path, async (agent, { services }) => ({
    list: (await bookCommission(services, agent)).weeks.map((week) => ({
      week: week.week,
      isClosed: week.isClosed,
      late: week.late,
      ...Object.fromEntries(columns.map((column) => [column, week[column]])),
    })),
  }));
}

export const agentCalls: Call[] = [
  playerCall('POST /user/api/applyAgent', {}, (_, { services, player }) => applyAsAgent(services, player)),
  playerCall('POST /user/api/agentApproval', {}, async (_, { services, player }) => {
    const status = (await agentOf(services, player.id))?.status ?? 'none';
    return accept({
      status,
      channelStatus: Number(status === 'approved'),
      agentVisible: services.settings.AGENT_VISIBLE,
      setUp: agentSetUp(player),
    });
  }),
  playerCall('POST /user/api/agentLogin', { paymentPassword: currentPasswordField }, ({ paymentPassword }, caller) =>
    logInAsAgent(caller.services, caller, paymentPassword),
  ),
  agentCall('/user/api/queryAgentAccountCode', (agent, { services, country }) => ({
    code: agent.code,
    rates: ratesIn(agent, mondayOf(services.clock.now(), country)),
  })),
  agentCall('/user/api/queryMarketingTools', (agent, { siteUrl }) => marketingTools(siteUrl, agent)),
  agentCall('/user/api/playerCount', async (agent, { services }, paging) => {
    const { total, active } = await agentsPlayers(services.db, agent, paging);
    return { total, active };
  }),
  agentCall('/funds/api/selectAgentStakeList', async (agent, { services }, paging) => {
    const { total, items } = await agentsPlayers(services.db, agent, paging);
    return { total, list: items };
  }),
  agentCall('/funds/api/reportCommission', (agent, { services }) => bookCommission(services, agent)),
  weeksCall('/funds/api/channelCommission', 'revenue', 'bonuses', 'carried', 'revenueCommission'),
  weeksCall('/funds/api/statkeCommission', 'sportsStakes', 'stakeCommission'),
  weeksCall('/funds/api/selectAgentGgr', 'players', 'stakes', 'revenue'),
  playerCall(
    'POST /funds/api/transferAgent',
    (country) => ({ requestId: requestIdField, amount: amountField(country), paymentPassword: currentPasswordField }),
    (input, caller) => transferCommission(caller.services, caller, input),
  ),
];
