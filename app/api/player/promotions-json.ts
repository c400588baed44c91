import { z } from 'zod';
import type { Reward } from '~/domain/funding/tables';
import { campaignAt } from '~/domain/promotions/campaigns';
import type { Campaign } from '~/domain/promotions/tables';
import { standingOf } from '~/domain/protection/standing';
import { CAMPAIGN_KINDS, type PublicKind } from '~/rules/campaigns';
import { accept, refuse, type Result } from '~/rules/refusal';
import { amount, decimal, each, id, moment, published, record, text, whole, type Given } from '../reply';
import type { Caller } from './call';

export const couponTermsSchema = record({
  ...each(amount, 'faceValue', 'threshold'),
  compare: z.enum(['greaterEqual', 'greater']),
  minOdds: decimal,
  urange: z.enum(['universal', 'specialType', 'specialGame', 'specialPlay']),
  urangeCode: text,
});
export const rewardSchema = couponTermsSchema.partial().extend({
  id,
  kind: z.enum(['coupon', 'bonus', 'cash']),
  amount,
  status: z.enum(['active', 'used', 'expired']),
  ...each(moment, 'expireBeginTime', 'expireEndTime'),
});

const CAMPAIGN = { id, kind: z.enum(CAMPAIGN_KINDS), ...each(whole, 'startTimeMillis', 'endTimeMillis') };

/** With the settings of its kind. */
export function campaignOf<Settings extends z.ZodTypeAny>(
  settings: Settings,
): z.ZodObject<typeof CAMPAIGN & { settings: ReturnType<typeof published<Settings>> }, 'strict'> {
  return record({ ...CAMPAIGN, settings: published(settings) });
}

export function rewardJson({
  id,
  kind,
  amount,
  status,
  coupon,
  createdAt,
  expiresAt,
}: Reward): Given<typeof rewardSchema> {
  return { id, kind, amount, status, ...coupon, expireBeginTime: createdAt, expireEndTime: expiresAt };
}

export type CampaignJson<Kind extends PublicKind> = Pick<Campaign<Kind>, 'id' | 'kind' | 'settings'> &
  Record<'startTimeMillis' | 'endTimeMillis', number>;

export function campaignJson<Kind extends PublicKind>({
  id,
  kind,
  startsAt,
  endsAt,
  settings,
}: Campaign<Kind>): CampaignJson<Kind> {
  return { id, kind, startTimeMillis: startsAt.getTime(), endTimeMillis: endsAt.getTime(), settings };
}

/** Answers about the running campaign of a kind. A player on a break is told of none. */
export async function aboutCampaign<Kind extends PublicKind, More>(
  kind: Kind,
  { services: { db, clock }, country, player }: Caller,
  answer: (campaign: Campaign<Kind>) => Promise<More> | More,
): Promise<Result<CampaignJson<Kind> & More>> {
  const campaign = await campaignAt(db, country, kind, clock.now());
  if (!campaign || (player && (await standingOf(db, player.id, clock.now())).onBreak)) return refuse('campaign-closed');
  return accept({ ...campaignJson(campaign), ...(await answer(campaign)) });
}

export function rewardReply(given: Result<Reward>): Result<Given<typeof rewardSchema>> {
  return given.ok ? accept(rewardJson(given.value)) : given;
}
