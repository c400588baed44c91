import { z } from 'zod';
import { upgradeFor } from '~/domain/content/published';
import { rebateTable } from '~/domain/promotions/rebate';
import { usableCoupons } from '~/domain/funding/spending';
import { signIn, signInState } from '~/domain/promotions/gifts';
import { offersFor } from '~/domain/promotions/offers';
import { listRewards, publicName } from '~/domain/promotions/rewards';
import { couponFault, SPORTS_GAME_ID } from '~/rules/coupons';
import { accept } from '~/rules/refusal';
import { amountField, plainText } from '~/fields/common';
import { CAMPAIGN_SETTINGS } from '~/rules/campaign-settings';
import { amount, flag, id, listOf, maybeText, moment, record, text, whole } from '../reply';
import { call, APP_VERSION_FIELD, PAGING, pagingOf, type Call } from './call';
import { OPEN, PLAYER } from './policies';
import { aboutCampaign, campaignOf, rewardJson, couponTermsSchema, rewardSchema, rewardReply } from './promotions-json';
import { oddsField } from './slips';

function couponsCall(path: `/${string}`): Call {
  return call(`POST ${path}`, {
    summary: 'Lists coupons',
    policy: PLAYER,
    input: { ...PAGING, status: z.enum(['active', 'used', 'expired']).default('active') },
    output: record({ coupons: rewardSchema.array(), hasMore: flag, serverTime: moment }),
    handle: async ({ status, ...paging }, { services, player }) => {
      const { items, hasMore } = await listRewards(
        services.db,
        player.id,
        { kind: 'coupon', status },
        pagingOf(paging),
      );
      return accept({ coupons: items.map(rewardJson), hasMore, serverTime: services.clock.now() });
    },
  });
}

export const couponCalls: Call[] = [
  couponsCall('/coupon/api/coupons'),
  couponsCall('/coupon/api/queryCoupon'),
  call('POST /coupon/api/availableCoupon', {
    summary: 'Lists usable coupons, each with why it does not fit the bet',
    policy: PLAYER,
    input: (country) => ({
      gameType: z.coerce.number(),
      gameId: z.coerce.number().default(SPORTS_GAME_ID),
      playMethod: plainText(20).default(''),
      stake: amountField(country),
      odds: oddsField,
    }),
    output: record({ coupons: couponTermsSchema.extend({ id, from: whole, until: whole, reason: maybeText }).array() }),
    handle: async ({ playMethod, ...bet }, { services: { db, clock }, player }) => {
      const coupons = await usableCoupons(db, player.id, clock.now());
      return accept({
        coupons: coupons.map((coupon) => ({
          ...coupon,
          reason: couponFault(coupon, { ...bet, plays: [playMethod] }, clock.now().getTime()),
        })),
      });
    },
  }),
  call('POST /coupon/api/getUnpopDiscount', {
    summary: 'Lists the offers to show, most pressing first',
    policy: PLAYER,
    input: APP_VERSION_FIELD,
    output: listOf(record({ name: text, delayMs: whole, amount: amount.optional(), until: moment.optional() })),
    handle: async ({ deviceSoftVersion }, caller) => {
      const { isDue } = await upgradeFor(caller.services, caller, deviceSoftVersion);
      const list = [];
      for await (const offer of offersFor(caller.services, caller.player, isDue)) list.push(offer);
      return accept({ list });
    },
  }),

  call('POST /coupon/signIn/un/querySignIn', {
    summary: 'Gives the daily sign-in',
    policy: OPEN,
    input: {},
    output: campaignOf(CAMPAIGN_SETTINGS['sign-in']).merge(
      record({ days: whole, isDoneToday: flag, lastDay: maybeText, canSignIn: flag }).partial(),
    ),
    handle: (_, caller) =>
      aboutCampaign('sign-in', caller, (campaign) =>
        caller.player ? signInState(caller.services, caller.services.db, campaign, caller.player) : {},
      ),
  }),
  call('POST /coupon/signIn/api/signIn', {
    summary: 'Signs in for today',
    policy: PLAYER,
    input: {},
    output: rewardSchema,
    handle: async (_, { services, player }) => rewardReply(await signIn(services, player)),
  }),
  call('POST /coupon/un/winRank', {
    summary: 'Gives the rebate league',
    policy: OPEN,
    input: {},
    output: campaignOf(CAMPAIGN_SETTINGS.rebate).extend({
      list: record({ masked: maybeText, staked: amount, rebate: amount }).array(),
    }),
    handle: (_, caller) =>
      aboutCampaign('rebate', caller, async (campaign) => ({
        list: (await rebateTable(caller.services, campaign)).map(({ player, ...sums }) => ({
          masked: publicName(player),
          ...sums,
        })),
      })),
  }),
];
