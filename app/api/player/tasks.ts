import { z } from 'zod';
import { campaignWinners, listRewards } from '~/domain/promotions/rewards';
import { luckyDraw, taskProgress, type TaskKind } from '~/domain/promotions/tasks';
import { requestIdField } from '~/fields/common';
import { CAMPAIGN_SETTINGS } from '~/rules/campaign-settings';
import { amount, decimal, maybeText, record, whole } from '../reply';
import { call, type Call } from './call';
import { OPEN, PLAYER } from './policies';
import { aboutCampaign, campaignOf, rewardJson, rewardSchema, rewardReply } from './promotions-json';

const taskCampaignSchema = campaignOf(CAMPAIGN_SETTINGS.tasks);
const tasksSchema = taskCampaignSchema.extend({
  tasks: z
    .union([
      record({ task: z.enum(['login']), progress: decimal, goals: decimal.array() }),
      record({ task: z.enum(['deposit', 'bet']), progress: amount, goals: amount.array() }),
    ])
    .array(),
  drawsLeft: record({ normal: whole, senior: whole }),
});

const ACTIVITY = {
  activityName: z
    .enum(['l5bet', 'tasks', 'christmas'])
    .default('tasks')
    .transform((name): TaskKind => (name === 'l5bet' ? 'christmas' : name)),
};

function progressCall(path: `/${string}`, policy: typeof OPEN | typeof PLAYER): Call {
  return call(`POST ${path}`, {
    summary: 'Gives progress on the tasks, and draws left. l5bet is Christmas',
    policy,
    input: ACTIVITY,
    output: tasksSchema,
    handle: ({ activityName }, caller) =>
      aboutCampaign(activityName, caller, async (campaign) => {
        const { tasks, drawsLeft } = await taskProgress(caller.services, caller.services.db, campaign, caller.player);
        return {
          drawsLeft,
          tasks: tasks.map((done) =>
            done.task === 'login'
              ? { task: done.task, progress: `${done.progress}`, goals: done.goals.map(String) }
              : done,
          ),
        };
      }),
  });
}

function drawCall(path: `/${string}`): Call {
  return call(`POST ${path}`, {
    summary: 'Draws a prize. awardType 2 is senior',
    policy: PLAYER,
    input: { ...ACTIVITY, requestId: requestIdField, awardType: z.coerce.number().int().min(1).max(2).default(1) },
    output: rewardSchema,
    handle: async (input, { services, player }) =>
      rewardReply(
        await luckyDraw(services, player, {
          kind: input.activityName,
          requestId: input.requestId,
          level: input.awardType === 2 ? 'senior' : 'normal',
        }),
      ),
  });
}

function winnersCall(path: `/${string}`, by: 'latest' | 'largest'): Call {
  return call(`POST ${path}`, {
    summary: 'Lists the latest or the largest prizes',
    policy: OPEN,
    input: ACTIVITY,
    output: taskCampaignSchema.extend({ list: record({ masked: maybeText, amount }).array() }),
    handle: ({ activityName }, caller) =>
      aboutCampaign(activityName, caller, async ({ id }) => ({
        list: await campaignWinners(caller.services.db, id, by),
      })),
  });
}

export const taskCalls: Call[] = [
  progressCall('/coupon/un/dailyTaskDetail', OPEN),
  progressCall('/coupon/un/mtask/progress', OPEN),
  progressCall('/coupon/api/mtask/getLuckyTimes', PLAYER),
  drawCall('/coupon/api/srdraw'),
  drawCall('/coupon/api/mtask/lucky'),
  drawCall('/coupon/api/mtask/luckyv2'),
  call('POST /coupon/api/mtask/getLuckHistory', {
    summary: 'Lists the player’s prizes',
    policy: PLAYER,
    input: ACTIVITY,
    output: taskCampaignSchema.extend({ list: rewardSchema.array() }),
    handle: ({ activityName }, caller) =>
      aboutCampaign(activityName, caller, async ({ id }) => ({
        list: (await listRewards(caller.services.db, caller.player.id, { campaignId: id })).items.map(rewardJson),
      })),
  }),
  winnersCall('/coupon/un/winHistory', 'latest'),
  winnersCall('/coupon/un/mtask/winHistory', 'latest'),
  winnersCall('/coupon/un/mtask/winRank', 'largest'),
];
