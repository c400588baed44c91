import { z } from 'zod';
import { CAMPAIGN_KINDS } from '~/rules/campaigns';
import {
  amount,
  decimal,
  describe,
  each,
  flag,
  id,
  listOf,
  maybeText,
  moment,
  nothing,
  pagesOf,
  record,
  text,
  whole,
} from './shapes';

const couponTerms = record({
  ...each(amount, 'faceValue', 'threshold'),
  compare: z.enum(['greaterEqual', 'greater']),
  minOdds: decimal,
  urange: z.enum(['universal', 'specialType', 'specialGame', 'specialPlay']),
  urangeCode: text,
});
const reward = couponTerms.partial().extend({
  id,
  kind: z.enum(['coupon', 'bonus', 'cash']),
  amount,
  status: z.enum(['active', 'used', 'expired']),
  ...each(moment, 'expireBeginTime', 'expireEndTime'),
});
const campaign = record({
  id,
  kind: z.enum(CAMPAIGN_KINDS),
  ...each(whole, 'startTimeMillis', 'endTimeMillis'),
  settings: z.record(z.unknown()).describe('The figures of this kind of campaign'),
});
const offer = campaign.merge(
  record({ ...each(moment.nullable(), 'since', 'openUntil'), bonus: amount.nullable() }).partial(),
);
const listing = (item: z.ZodTypeAny): z.ZodTypeAny => campaign.extend({ list: item.array() });
const tasks = campaign.extend({
  tasks: record({ task: z.enum(['login', 'deposit', 'bet']), progress: decimal, goals: decimal.array() }).array(),
  drawsLeft: record({ normal: whole, senior: whole }),
});
const weekFigures = record({
  week: z.string().date(),
  ...each(amount, 'stakes', 'sportsStakes', 'revenue', 'bonuses', 'revenueCommission', 'stakeCommission'),
});
const week = weekFigures.extend({
  isClosed: flag,
  players: whole,
  carried: amount,
  late: weekFigures.array().describe('What changed during this week for weeks that had closed'),
});
const weeks = (...columns: (keyof typeof week.shape)[]): z.ZodTypeAny =>
  listOf(
    record(
      Object.fromEntries((['week', 'isClosed', 'late', ...columns] as const).map((name) => [name, week.shape[name]])),
    ),
  );

export const promotionsReference = [
  ...describe('/coupon/', {
    'api/coupons api/queryCoupon': [
      'Lists coupons',
      record({ coupons: reward.array(), hasMore: flag, serverTime: moment }),
    ],
    'api/availableCoupon': [
      'Lists usable coupons, each with why it does not fit the bet',
      record({ coupons: couponTerms.extend({ id, from: whole, until: whole, reason: maybeText }).array() }),
    ],
    'api/getUnpopDiscount': [
      'Lists the offers to show, most pressing first',
      listOf(record({ name: text, delayMs: whole, amount: amount.optional(), until: moment.optional() })),
    ],
    'signIn/un/querySignIn': [
      'Gives the daily sign-in',
      campaign.merge(record({ days: whole, isDoneToday: flag, lastDay: maybeText, canSignIn: flag }).partial()),
    ],
    'signIn/api/signIn': ['Signs in for today', reward],
    'un/dailyTaskDetail un/mtask/progress api/mtask/getLuckyTimes': [
      'Gives progress on the tasks, and draws left. l5bet is Christmas',
      tasks,
    ],
    'api/srdraw api/mtask/lucky api/mtask/luckyv2': ['Draws a prize. awardType 2 is senior', reward],
    'api/mtask/getLuckHistory': ['Lists the player’s prizes', listing(reward)],
    'un/winHistory un/mtask/winHistory un/mtask/winRank': [
      'Lists the latest or the largest prizes',
      listing(record({ masked: maybeText, amount })),
    ],
    'un/winRank': ['Gives the rebate league', listing(record({ masked: maybeText, staked: amount, rebate: amount }))],
  }),
  ...describe('/funds/', {
    'un/getLatestAvailableRechargeActivity': ['Gives the red packet', offer],
    'un/getAvailableVipRechargeActivity': ['Gives the VIP deposit bonus', offer],
    'api/getAvailableRedPacketActivityInfoList': ['Lists the deposit bonuses not yet earned', listOf(offer)],
    'api/joined_activities': ['Lists the deposit bonuses that the player has joined', listOf(offer)],
    'api/joinInRedPacketActivity': ['Joins a red packet', nothing],
    'api/userRedPacketAndAccountInfo': [
      'Lists bonuses, with their wagering',
      listOf(reward.extend(each(amount, 'balance', 'required', 'wagered'))).extend(
        each(amount, 'balance', 'bonusBalance'),
      ),
    ],
    'api/reportCommission': [
      'Gives the agent’s weeks and commission',
      record({ weeks: week.array(), earned: amount, available: amount }),
    ],
    'api/channelCommission': [
      'Gives commission on revenue, by week',
      weeks('revenue', 'bonuses', 'carried', 'revenueCommission'),
    ],
    'api/statkeCommission': ['Gives commission on stakes, by week', weeks('sportsStakes', 'stakeCommission')],
    'api/selectAgentGgr': ['Gives stakes and revenue, by week', weeks('players', 'stakes', 'revenue')],
    'api/selectAgentStakeList': [
      'Lists the agent’s players, masked',
      pagesOf(record({ masked: text, joinedAt: moment, isVerified: flag, staked: amount, revenue: amount })),
    ],
    'api/transferAgent': ['Transfers commission to the balance', nothing],
  }),
  ...describe('/user/api/', {
    applyAgent: ['Applies to be an agent', nothing],
    agentApproval: [
      'Gives the application’s state',
      record({
        status: z.enum(['none', 'applied', 'approved', 'rejected']),
        channelStatus: whole,
        agentVisible: flag,
        setUp: z.record(flag),
      }),
    ],
    agentLogin: ['Opens the agent’s calls to this login for 30 minutes', nothing],
    queryAgentAccountCode: [
      'Gives the agent’s code and rates',
      record({ code: text, rates: record({ revenue: decimal, stakes: decimal }) }),
    ],
    queryMarketingTools: ['Gives the agent’s link and QR code', record(each(text, 'code', 'link', 'qr'))],
    playerCount: ['Counts the agent’s players', record({ total: whole, active: whole })],
  }),
  ...describe('/worldcup/', {
    'un/btask/config': [
      'Gives the car draw, and the last one’s proof',
      campaign.extend({
        commitment: text,
        lastDraw: record({
          commitment: text,
          seed: maybeText,
          publicSeed: maybeText,
          numbers: whole.array(),
          winner: whole.nullable(),
        }).nullable(),
      }),
    ],
    'api/btask/detail api//btask/ready': [
      'Gives the player’s stakes and numbers for the car',
      campaign.extend({
        ...each(amount, 'sportsAmount', 'otherAmount'),
        ...each(whole, 'drawTimes', 'allNumbers'),
        drawNums: text,
      }),
    ],
  }),
  ...describe('/share/', {
    'api/joinShare': ['Gives the player’s share code', campaign.extend({ shareCode: text, channels: text.array() })],
    'api/help': ['Helps a friend', nothing],
    'api/queryShareRecordDetail': [
      'Lists the player’s helpers',
      campaign.extend({
        counted: whole,
        list: record({ masked: text, isNew: flag, isCounted: flag, createdAt: moment }).array(),
      }),
    ],
    'api/queryWinDetail': ['Lists what friends have earned the player', listing(reward)],
    'un/queryShareRecord': [
      'Looks up a share code. shareStatus 0 can be helped',
      campaign.extend({ shareCode: text, friend: text, shareStatus: whole }),
    ],
    'un/winRank': ['Lists those with most helpers', listing(record({ masked: maybeText, helpers: whole }))],
  }),
];
