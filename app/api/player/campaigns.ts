import { z } from 'zod';
import { campaignAt, latestCampaign } from '~/domain/promotions/campaigns';
import { takesPart } from '~/domain/protection/eligibility';
import { carProgress, carProof } from '~/domain/promotions/car';
import { joinPacket, offerState, PACKET_KINDS, type OfferState } from '~/domain/promotions/deposit-bonuses';
import { listRewards } from '~/domain/promotions/rewards';
import { wageredOn } from '~/domain/promotions/wagering';
import { walletOf } from '~/domain/wallet/ledger';
import { accept } from '~/rules/refusal';
import { later } from '~/rules/time';
import { CAMPAIGN_SETTINGS } from '~/rules/campaign-settings';
import { amount, each, listOf, maybeText, moment, nothing, record, text, whole, type Given } from '../reply';
import { call, type Call, type LoggedInCaller } from './call';
import { OPEN, PLAYER } from './policies';
import { aboutCampaign, campaignOf, campaignJson, rewardJson, rewardSchema } from './promotions-json';

const offerSchema = campaignOf(CAMPAIGN_SETTINGS['red-packet'].or(CAMPAIGN_SETTINGS.vip)).merge(
  record({ ...each(moment.nullable(), 'since', 'openUntil'), bonus: amount.nullable() }).partial(),
);
const carSchema = campaignOf(CAMPAIGN_SETTINGS.car);

async function offersJson(
  { services, player, country }: LoggedInCaller,
  wanted: (state: OfferState) => unknown,
): Promise<Given<typeof offerSchema>[]> {
  if (!(await takesPart(services, services.db, player))) return [];
  const offers = [];
  for (const kind of [...PACKET_KINDS, 'vip'] as const) {
    const campaign = await campaignAt(services.db, country, kind, services.clock.now());
    const state = campaign && (await offerState(services, services.db, campaign, player.id));
    if (campaign && state && wanted(state)) offers.push({ ...campaignJson(campaign), ...state });
  }
  return offers;
}

function offerCall(path: `/${string}`, summary: string, kind: 'red-packet' | 'vip'): Call {
  return call(`POST ${path}`, {
    summary,
    policy: OPEN,
    input: {},
    output: offerSchema,
    handle: (_, caller) =>
      aboutCampaign(kind, caller, (campaign) =>
        caller.player ? offerState(caller.services, caller.services.db, campaign, caller.player.id) : {},
      ),
  });
}

function carCall(path: `/${string}`): Call {
  return call(`POST ${path}`, {
    summary: 'Gives the player’s stakes and numbers for the car',
    policy: PLAYER,
    input: {},
    output: carSchema.extend({
      ...each(amount, 'sportsAmount', 'otherAmount'),
      ...each(whole, 'drawTimes', 'allNumbers'),
      drawNums: text,
    }),
    handle: (_, caller) =>
      aboutCampaign('car', caller, async (campaign) => {
        const { sports, other, numbers, allNumbers } = await carProgress(
          caller.services.db,
          campaign,
          caller.player.id,
        );
        return {
          sportsAmount: sports,
          otherAmount: other,
          drawTimes: numbers.length,
          drawNums: numbers.join(),
          allNumbers,
        };
      }),
  });
}

export const campaignCalls: Call[] = [
  offerCall('/funds/un/getLatestAvailableRechargeActivity', 'Gives the red packet', 'red-packet'),
  offerCall('/funds/un/getAvailableVipRechargeActivity', 'Gives the VIP deposit bonus', 'vip'),
  call('POST /funds/api/getAvailableRedPacketActivityInfoList', {
    summary: 'Lists the deposit bonuses not yet earned',
    policy: PLAYER,
    input: {},
    output: listOf(offerSchema),
    handle: async (_, caller) => accept({ list: await offersJson(caller, ({ bonus }) => bonus === null) }),
  }),
  call('POST /funds/api/joined_activities', {
    summary: 'Lists the deposit bonuses that the player has joined',
    policy: PLAYER,
    input: {},
    output: listOf(offerSchema),
    handle: async (_, caller) => accept({ list: await offersJson(caller, ({ since }) => since) }),
  }),
  call('POST /funds/api/joinInRedPacketActivity', {
    summary: 'Joins a red packet',
    policy: PLAYER,
    input: { kind: z.enum(PACKET_KINDS).default('red-packet') },
    output: nothing,
    handle: ({ kind }, { services, player }) => joinPacket(services, player, kind),
  }),
  call('POST /funds/api/userRedPacketAndAccountInfo', {
    summary: 'Lists bonuses, with their wagering',
    policy: PLAYER,
    input: {},
    output: listOf(rewardSchema.extend(each(amount, 'balance', 'required', 'wagered'))).extend(
      each(amount, 'balance', 'bonusBalance'),
    ),
    handle: async (_, { services: { db }, player }) => {
      const { cash, bonus } = await walletOf(db, player.id);
      const list = [];
      for (const reward of (await listRewards(db, player.id, { kind: 'bonus' })).items)
        list.push({
          ...rewardJson(reward),
          balance: reward.balance,
          required: reward.required,
          wagered: await wageredOn(db, reward),
        });
      return accept({ balance: cash, bonusBalance: bonus, list });
    },
  }),

  call('POST /worldcup/un/btask/config', {
    summary: 'Gives the car draw, and the last one’s proof',
    policy: OPEN,
    input: {},
    output: carSchema.extend({
      commitment: text.optional(),
      lastDraw: record({
        commitment: text,
        seed: maybeText,
        publicSeed: maybeText,
        numbers: whole.array(),
        winner: whole.nullable(),
      }).nullable(),
    }),
    handle: (_, caller) =>
      aboutCampaign('car', caller, async (campaign) => {
        const before = await latestCampaign(caller.services.db, caller.country, 'car', later(campaign.startsAt, -1));
        return {
          commitment: campaign.draw?.commitment,
          lastDraw: before ? await carProof(caller.services, before) : null,
        };
      }),
  }),
  carCall('/worldcup/api/btask/detail'),
  carCall('/worldcup/api//btask/ready'),
];
