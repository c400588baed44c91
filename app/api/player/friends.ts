import { z } from 'zod';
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
import { maskLogin } from '~/rules/contact';
import { refuse } from '~/rules/refusal';
import { plainText } from '~/fields/common';
import { CAMPAIGN_SETTINGS } from '~/rules/campaign-settings';
import { flag, maybeText, moment, nothing, record, text, whole } from '../reply';
import { call, type Call } from './call';
import { OPEN, PLAYER } from './policies';
import { aboutCampaign, campaignOf, rewardJson, rewardSchema } from './promotions-json';

const friendHelpSchema = campaignOf(CAMPAIGN_SETTINGS['friend-help']);

const SHARE = { shareCode: plainText(40) };

export const friendCalls: Call[] = [
  call('POST /share/api/joinShare', {
    summary: 'Gives the player’s share code',
    policy: PLAYER,
    input: {},
    output: friendHelpSchema.extend({ shareCode: text, channels: text.array() }),
    handle: (_, caller) =>
      aboutCampaign('friend-help', caller, async () => ({
        shareCode: await shareCodeOf(caller.services.db, caller.player.id),
        channels: SHARE_CHANNELS,
      })),
  }),
  call('POST /share/api/help', {
    summary: 'Helps a friend',
    policy: PLAYER,
    input: { ...SHARE, helpChannel: z.enum(SHARE_CHANNELS).catch('link') },
    output: nothing,
    handle: ({ shareCode: code, helpChannel: channel }, { services, player }) =>
      helpFriend(services, player, { code, channel, isNew: false }),
  }),
  call('POST /share/api/queryShareRecordDetail', {
    summary: 'Lists the player’s helpers',
    policy: PLAYER,
    input: {},
    output: friendHelpSchema.extend({
      counted: whole,
      list: record({ masked: text, isNew: flag, isCounted: flag, createdAt: moment }).array(),
    }),
    handle: (_, caller) =>
      aboutCampaign('friend-help', caller, async (campaign) => ({
        counted: await countedHelpers(caller.services.db, campaign, caller.player.id),
        list: await helpersOf(caller.services.db, caller.player.id),
      })),
  }),
  call('POST /share/api/queryWinDetail', {
    summary: 'Lists what friends have earned the player',
    policy: PLAYER,
    input: { kind: z.enum(['friend-help', 'invitation']).default('friend-help') },
    output: campaignOf(CAMPAIGN_SETTINGS['friend-help'].or(CAMPAIGN_SETTINGS.invitation)).extend({
      list: rewardSchema.array(),
    }),
    handle: ({ kind }, caller) =>
      aboutCampaign(kind, caller, async ({ id }) => ({
        list: (await listRewards(caller.services.db, caller.player.id, { campaignId: id })).items.map(rewardJson),
      })),
  }),
  call('POST /share/un/queryShareRecord', {
    summary: 'Looks up a share code. shareStatus 0 can be helped',
    policy: OPEN,
    input: SHARE,
    output: friendHelpSchema.extend({ shareCode: text, friend: text, shareStatus: whole }),
    handle: async ({ shareCode }, caller) => {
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
    },
  }),
  call('POST /share/un/winRank', {
    summary: 'Lists those with most helpers',
    policy: OPEN,
    input: {},
    output: friendHelpSchema.extend({ list: record({ masked: maybeText, helpers: whole }).array() }),
    handle: (_, caller) =>
      aboutCampaign('friend-help', caller, async (campaign) => ({
        list: await helpRanks(caller.services.db, campaign),
      })),
  }),
];
