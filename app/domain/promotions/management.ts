import { and, count, desc, eq, ne, sql } from 'drizzle-orm';
import { attempt, paged, takeTurn } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { CampaignSettings } from '~/rules/campaigns';
import type { Country } from '~/rules/countries';
import type { CouponTerms } from '~/rules/coupons';
import type { Page, Paging } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Player } from '../players/accounts';
import type { Services } from '../services';
import { inCampaign, listCampaigns, overlapping } from './campaigns';
import { give } from './rewards';
import { campaigns, claims, rewards, type Campaign, type Reward } from './tables';

export async function findCampaign(db: Db, id: number): Promise<Campaign | undefined> {
  return (await listCampaigns(db, eq(campaigns.id, id)))[0];
}

export function campaignsOf(db: Db, country: Country, paging: Paging): Promise<Page<typeof campaigns.$inferSelect>> {
  return paged(
    db.select().from(campaigns).where(eq(campaigns.country, country)).orderBy(desc(campaigns.endsAt), campaigns.id),
    paging,
  );
}

/** What a campaign gave, and what became of it. An expired reward went back to the house. */
export function costOf(
  db: Db,
  campaignId: number,
): Promise<{ kind: Reward['kind']; status: Reward['status']; rewards: number; amount: Minor }[]> {
  return db
    .select({
      kind: rewards.kind,
      status: rewards.status,
      rewards: count(),
      amount: sql<number>`sum(${rewards.amount})::bigint`,
    })
    .from(rewards)
    .where(eq(rewards.campaignId, campaignId))
    .groupBy(rewards.kind, rewards.status)
    .orderBy(rewards.kind, rewards.status);
}

/** Players must get the terms that they took part under, so the figures are fixed once anyone has. */
export async function isUntouched(db: Db, { id, spent }: Campaign): Promise<boolean> {
  return spent === 0 && (await db.$count(claims, and(eq(claims.campaignId, id), ne(claims.kind, 'day')))) === 0;
}

/** An end in the past ends it now. */
export function changeCampaign(
  { db, clock }: Services,
  id: number,
  change: Partial<Pick<Campaign, 'endsAt' | 'budget' | 'settings'>>,
): Promise<Result<null>> {
  return attempt(db, async (tx) => {
    await takeTurn(tx, 'campaigns');
    const [campaign] = (await tx
      .select()
      .from(campaigns)
      .where(eq(campaigns.id, id))
      .for('no key update')) as Campaign[];
    if (!campaign || campaign.endsAt <= clock.now()) return refuse('campaign-closed');
    if (change.settings && !(await isUntouched(tx, campaign))) return refuse('campaign-under-way');
    const { budget, settings, endsAt } = { ...campaign, ...change };
    const changed = { budget, settings, endsAt: new Date(Math.max(+endsAt, +clock.now())) };
    const least = Math.max(campaign.spent, campaign.kind === 'car' ? (settings as CampaignSettings['car']).value : 0);
    if (budget < least) return refuse('amount-too-low', { min: least });
    if (await tx.$count(campaigns, and(overlapping({ ...campaign, ...changed }), ne(campaigns.id, id))))
      return refuse('campaign-overlaps');
    await tx.update(campaigns).set(changed).where(eq(campaigns.id, id));
    return accept(null);
  });
}

/** Charged to the country's goodwill campaign. */
export function giveCoupon(
  services: Services,
  player: Player,
  requestId: string,
  coupon: CouponTerms,
): Promise<Result<Reward>> {
  return inCampaign(services, player, 'goodwill', (tx, { id }) =>
    give(services, tx, id, player.id, `goodwill:${requestId}`, { coupon }),
  );
}
