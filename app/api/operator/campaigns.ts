import { z } from 'zod';
import { createCampaign, listCampaigns } from '~/domain/promotions/campaigns';
import { ALL_CAMPAIGN_KINDS } from '~/rules/campaigns';
import { accept } from '~/rules/refusal';
import { parseAmount } from '~/rules/typed-amount';
import { amount, each, moment, record, text, whole } from '../reply';
import { asOperator, OPERATOR, operatorCall, type OperatorCall } from './call';
import { country, time } from './fields';

export const campaignCalls: OperatorCall[] = [
  operatorCall('GET /campaigns', {
    summary: 'Lists the campaigns',
    policy: OPERATOR,
    input: {},
    output: record({
      campaigns: record({
        id: whole,
        ...each(text, 'country', 'kind'),
        ...each(moment, 'startsAt', 'endsAt'),
        ...each(amount, 'budget', 'spent'),
      }).array(),
    }),
    handle: async (_, { db }) => accept({ campaigns: await listCampaigns(db) }),
  }),
  operatorCall('POST /campaigns', {
    summary: 'Starts a campaign, with its kind’s default settings',
    policy: OPERATOR,
    input: { country, kind: z.enum(ALL_CAMPAIGN_KINDS), startsAt: time, endsAt: time, budget: z.coerce.string() },
    output: record({ id: whole }),
    handle(plan, services) {
      const budget = parseAmount(plan.budget, plan.country);
      if (!budget.ok) return budget;
      const action = { call: 'campaigns', subject: `campaign ${plan.kind} ${plan.country}`, given: plan };
      return asOperator(services, action, (within) => createCampaign(within, { ...plan, budget: budget.value }));
    },
  }),
];
