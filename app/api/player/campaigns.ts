import { z } from 'zod';
import { campaignAt, latestCampaign } from '~/domain/promotions/campaigns';
import { takesPart } from '~/domain/protection/eligibility';
import { carProgress, carProof } from '~/domain/promotions/car';
import { joinPacket, offerState, PACKET_KINDS, type OfferState } from '~/domain/promotions/deposit-bonuses';
import { countedHelpers } from '~/domain/promotions/friend-rewards';
import {
  hasHelped,
  helpersOf,
  helpFriend,
  helpRanks,
  ownerOfCode,
  SHARE_CHANNELS,
  shareCodeOf,
} from '~/domain/promotions/friends';
import { listRewards } from '~/domain/promotions/rewards';
import { wageredOn } from '~/domain/promotions/wagering';
import { walletOf } from '~/domain/wallet/ledger';
import { maskLogin } from '~/rules/contact';
import { accept, refuse } from '~/rules/refusal';
import { later } from '~/rules/time';
import { plainText } from '~/fields/common';
import { decimals, openCall, playerCall, type Call, type LoggedInCaller } from './call';
import { aboutCampaign, campaignJson, rewardJson, spelt } from './promotions-json';

const SHARE = { shareCode: plainText(40) };

async function offersJson(
  { services, player, country }: LoggedInCaller,
  wanted: (state: OfferState) => unknown,
): Promise<object[]> {
  if (!(await takesPart(services, services.db, player))) return [];
  const offers = [];
  for (const kind of [...PACKET_KINDS, 'vip'] as const) {
    const campaign = await campaignAt(services.db, country, kind, services.clock.now());
    const state = campaign && (await offerState(services, services.db, campaign, player.id));
    if (campaign && state && wanted(state)) offers.push({ ...campaignJson(campaign), ...state });
  }
  return offers;
}

function offerCall(path: `/${string}`, kind: 'red-packet' | 'vip'): Call {
  return openCall(`POST ${path}`, {}, (_, caller) =>
    aboutCampaign(kind, caller, (campaign) =>
      caller.player ? offerState(caller.services, caller.services.db, campaign, caller.player.id) : {},
    ),
  );
}

function carCall(path: `/${string}`): Call {
  return playerCall(`POST ${path}`, {}, (_, caller) =>
    aboutCampaign('car', caller, async (campaign) => {
      const { sports, other, numbers, allNumbers } = await carProgress(caller.services.db, campaign, caller.player.id);
      return {
        ...decimals({ sportsAmount: sports, otherAmount: other }),
        drawTimes: numbers.length,
        drawNums: numbers.join(),
        allNumbers,
      };
    }),
  );
}

export const campaignCalls: Call[] = [
  offerCall('/funds/un/getLatestAvailableRechargeActivity', 'red-packet'),
  offerCall('/funds/un/getAvailableVipRechargeActivity', 'vip'),
  playerCall('POST /funds/api/getAvailableRedPacketActivityInfoList', {}, async (_, caller) =>
    accept(spelt({ list: await offersJson(caller, ({ bonus }) => bonus === null) })),
  ),
  playerCall('POST /funds/api/joined_activities', {}, async (_, caller) =>
    accept(spelt({ list: await offersJson(caller, ({ since }) => since) })),
  ),
  playerCall(
    'POST /funds/api/joinInRedPacketActivity',
    { kind: z.enum(PACKET_KINDS).default('red-packet') },
    ({ kind }, { services, player }) => joinPacket(services, player, kind),
  ),
  playerCall('POST /funds/api/userRedPacketAndAccountInfo', {}, async (_, { services: { db }, player }) => {
    const { cash, bonus } = await walletOf(db, player.id);
    const list = [];
    for (const reward of (await listRewards(db, player.id, { kind: 'bonus' })).items)
      list.push({
        ...rewardJson(reward),
        ...decimals({ balance: reward.balance, required: reward.required, wagered: await wageredOn(db, reward) }),
      });
    return accept(spelt({ ...decimals({ balance: cash, bonusBalance: bonus }), list }));
  }),

  openCall('POST /worldcup/un/btask/config', {}, (_, caller) =>
    aboutCampaign('car', caller, async (campaign) => {
      const before = await latestCampaign(caller.services.db, caller.country, 'car', later(campaign.startsAt, -1));
      return {
        commitment: campaign.draw?.commitment,
        lastDraw: before ? await carProof(caller.services, before) : null,
      };
    }),
  ),
  carCall('/worldcup/api/btask/detail'),
  carCall('/worldcup/api//btask/ready'),

  playerCall('POST /share/api/joinShare', {}, (_, caller) =>
    aboutCampaign('friend-help', caller, async () => ({
      shareCode: await shareCodeOf(caller.services.db, caller.player.id),
      channels: SHARE_CHANNELS,
    })),
  ),
  playerCall(
    'POST /share/api/help',
    { ...SHARE, helpChannel: z.enum(SHARE_CHANNELS).catch('link') },
    ({ shareCode: code, helpChannel: channel }, { services, player }) =>
      helpFriend(services, player, { code, channel, isNew: false }),
  ),
  playerCall('POST /share/api/queryShareRecordDetail', {}, (_, caller) =>
    aboutCampaign('friend-help', caller, async (campaign) => ({
      counted: await countedHelpers(caller.services.db, campaign, caller.player.id),
      list: await helpersOf(caller.services.db, caller.player.id),
    })),
  ),
  playerCall(
    'POST /share/api/queryWinDetail',
    { kind: z.enum(['friend-help', 'invitation']).default('friend-help') },
    ({ kind }, caller) =>
      aboutCampaign(kind, caller, async ({ id }) => ({
        list: (await listRewards(caller.services.db, caller.player.id, { campaignId: id })).items.map(rewardJson),
      })),
  ),
  openCall('POST /share/un/queryShareRecord', SHARE, async ({ shareCode }, caller) => {
    const {
      services: { db },
      country,
      player,
    } = caller;
    const owner = await ownerOfCode(db, country, shareCode);
    if (!owner) return refuse('share-code-unknown');
    const cannotHelp = player !== null && (player.id === owner.id || (await hasHelped(db, player.id)));
    return aboutCampaign('friend-help', caller, () => ({
      shareCode,
      friend: maskLogin(owner.login),
      shareStatus: Number(cannotHelp),
    }));
  }),
  openCall('POST /share/un/winRank', {}, (_, caller) =>
    aboutCampaign('friend-help', caller, async (campaign) => ({ list: await helpRanks(caller.services.db, campaign) })),
  ),
];
