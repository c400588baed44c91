import { z } from 'zod';
import { upgradeFor } from '~/domain/content/published';
import { rebateTable } from '~/domain/promotions/rebate';
import { usableCoupons } from '~/domain/funding/spending';
import type { Reward } from '~/domain/funding/tables';
import { signIn, signInState } from '~/domain/promotions/gifts';
import { offersFor } from '~/domain/promotions/offers';
import { campaignWinners, listRewards, publicName } from '~/domain/promotions/rewards';
import { luckyDraw, taskProgress, type TaskKind } from '~/domain/promotions/tasks';
import { couponFault, SPORTS_GAME_ID } from '~/rules/coupons';
import { toDecimalString } from '~/rules/money';
import { accept, type Result } from '~/rules/refusal';
import { amountField, plainText, requestIdField } from '~/fields/common';
import { APP_VERSION_FIELD, openCall, PAGING, pagingOf, playerCall, type Call } from './call';
import { aboutCampaign, rewardJson, spelt } from './promotions-json';
import { oddsField } from './slips';

const ACTIVITY = {
  activityName: z
    .enum(['l5bet', 'tasks', 'christmas'])
    .default('tasks')
    .transform((name): TaskKind => (name === 'l5bet' ? 'christmas' : name)),
};

function rewardReply(given: Result<Reward>): Result<unknown> {
  return given.ok ? accept(spelt(rewardJson(given.value))) : given;
}

function progressCall(path: `/${string}`, make: typeof openCall): Call {
  return make(`POST ${path}`, ACTIVITY, ({ activityName }, caller) =>
    aboutCampaign(activityName, caller, async (campaign) => {
      const { tasks, drawsLeft } = await taskProgress(caller.services, caller.services.db, campaign, caller.player);
      return {
        drawsLeft,
        tasks: tasks.map(({ task, progress, goals }) =>
          task === 'login'
            ? { task, progress: String(progress), goals: goals.map(String) }
            : { task, progress: toDecimalString(progress), goals: goals.map(toDecimalString) },
        ),
      };
    }),
  );
}

function drawCall(path: `/${string}`): Call {
  return playerCall(
    `POST ${path}`,
    { ...ACTIVITY, requestId: requestIdField, awardType: z.coerce.number().int().min(1).max(2).default(1) },
    async (input, { services, player }) =>
      rewardReply(
        await luckyDraw(services, player, {
          kind: input.activityName,
          requestId: input.requestId,
          level: input.awardType === 2 ? 'senior' : 'normal',
        }),
      ),
  );
}

function winnersCall(path: `/${string}`, by: 'latest' | 'largest'): Call {
  return openCall(`POST ${path}`, ACTIVITY, ({ activityName }, caller) =>
    aboutCampaign(activityName, caller, async ({ id }) => ({
      list: await campaignWinners(caller.services.db, id, by),
    })),
  );
}

function couponsCall(path: `/${string}`): Call {
  return playerCall(
    `POST ${path}`,
    { ...PAGING, status: z.enum(['active', 'used', 'expired']).default('active') },
    async ({ status, ...paging }, { services, player }) => {
      const { items, hasMore } = await listRewards(
        services.db,
        player.id,
        { kind: 'coupon', status },
        pagingOf(paging),
      );
      return accept(spelt({ coupons: items.map(rewardJson), hasMore, serverTime: services.clock.now() }));
    },
  );
}

export const couponCalls: Call[] = [
  couponsCall('/coupon/api/coupons'),
  couponsCall('/coupon/api/queryCoupon'),
  playerCall(
    'POST /coupon/api/availableCoupon',
    (country) => ({
      gameType: z.coerce.number(),
      gameId: z.coerce.number().default(SPORTS_GAME_ID),
      playMethod: plainText(20).default(''),
      stake: amountField(country),
      odds: oddsField,
    }),
    async ({ playMethod, ...bet }, { services: { db, clock }, player }) => {
      const coupons = await usableCoupons(db, player.id, clock.now());
      return accept(
        spelt({
          coupons: coupons.map((coupon) => ({
            ...coupon,
            reason: couponFault(coupon, { ...bet, plays: [playMethod] }, clock.now().getTime()),
          })),
        }),
      );
    },
  ),
  playerCall('POST /coupon/api/getUnpopDiscount', APP_VERSION_FIELD, async ({ deviceSoftVersion }, caller) => {
    const { isDue } = await upgradeFor(caller.services, caller, deviceSoftVersion);
    const list = [];
    for await (const offer of offersFor(caller.services, caller.player, isDue)) list.push(offer);
    return accept(spelt({ list }));
  }),

  openCall('POST /coupon/signIn/un/querySignIn', {}, (_, caller) =>
    aboutCampaign('sign-in', caller, (campaign) =>
      caller.player ? signInState(caller.services, caller.services.db, campaign, caller.player) : {},
    ),
  ),
  playerCall('POST /coupon/signIn/api/signIn', {}, async (_, { services, player }) =>
    rewardReply(await signIn(services, player)),
  ),

  progressCall('/coupon/un/dailyTaskDetail', openCall),
  progressCall('/coupon/un/mtask/progress', openCall),
  progressCall('/coupon/api/mtask/getLuckyTimes', playerCall),
  ...(['/coupon/api/srdraw', '/coupon/api/mtask/lucky', '/coupon/api/mtask/luckyv2'] as const).map(drawCall),
  playerCall('POST /coupon/api/mtask/getLuckHistory', ACTIVITY, ({ activityName }, caller) =>
    aboutCampaign(activityName, caller, async ({ id }) => ({
      list: (await listRewards(caller.services.db, caller.player.id, { campaignId: id })).items.map(rewardJson),
    })),
  ),
  winnersCall('/coupon/un/winHistory', 'latest'),
  winnersCall('/coupon/un/mtask/winHistory', 'latest'),
  winnersCall('/coupon/un/mtask/winRank', 'largest'),
  openCall('POST /coupon/un/winRank', {}, (_, caller) =>
    aboutCampaign('rebate', caller, async (campaign) => ({
      list: (await rebateTable(caller.services, campaign)).map(({ player, ...sums }) => ({
        masked: publicName(player),
        ...sums,
      })),
    })),
  ),
];
