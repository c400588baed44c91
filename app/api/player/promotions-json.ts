import type { Reward } from '~/domain/funding/tables';
import { campaignAt } from '~/domain/promotions/campaigns';
import type { Campaign } from '~/domain/promotions/tables';
import { standingOf } from '~/domain/protection/standing';
import type { CampaignKind } from '~/rules/campaigns';
import { minor, toDecimalString } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Caller } from './call';

const AMOUNTS = new Set([
  'faceValue',
  'threshold',
  'amount',
  'balance',
  'bonus',
  'cash',
  'cap',
  'min',
  'max',
  'goal',
  'value',
  'staked',
  'rebate',
  'revenue',
  'stakes',
  'sportsStakes',
  'bonuses',
  'carried',
  'revenueCommission',
  'stakeCommission',
  'earned',
  'available',
]);

/** Promotions' settings and reports nest their amounts, so each is spelt as a decimal by its name, and each id as a string. */
export function spelt(value: unknown): unknown {
  const spell = (name: string, each: unknown): unknown =>
    typeof each !== 'number'
      ? each
      : AMOUNTS.has(name)
        ? toDecimalString(minor(each))
        : name === 'id'
          ? String(each)
          : each;
  return JSON.parse(JSON.stringify(value, spell));
}

export function rewardJson({ id, kind, amount, status, coupon, createdAt, expiresAt }: Reward): object {
  return { id, kind, amount, status, ...coupon, expireBeginTime: createdAt, expireEndTime: expiresAt };
}

export function campaignJson({ id, kind, startsAt, endsAt, settings }: Campaign): object {
  return { id, kind, startTimeMillis: startsAt.getTime(), endTimeMillis: endsAt.getTime(), settings };
}

/** Answers about the running campaign of a kind. A player on a break is told of none. */
export async function aboutCampaign<Kind extends CampaignKind>(
  kind: Kind,
  { services: { db, clock }, country, player }: Caller,
  answer: (campaign: Campaign<Kind>) => Promise<object> | object,
): Promise<Result<unknown>> {
  const campaign = await campaignAt(db, country, kind, clock.now());
  if (!campaign || (player && (await standingOf(db, player.id, clock.now())).onBreak)) return refuse('campaign-closed');
  return accept(spelt({ ...campaignJson(campaign), ...(await answer(campaign)) }));
}
