import { and, eq, gt, gte, isNotNull, isNull, lt, ne, type SQL } from 'drizzle-orm';
import { inTransaction, advisoryLock, isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { ZERO } from '~/rules/money';
import { present } from '~/lib/lists';
import { refuse, type Result } from '~/rules/refusal';
import type { Reward } from '../funding/tables';
import { asPlayer, profileOf } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { settledStakes } from '../stakes/tables';
import { firstDeposit } from '../wallet/history';
import { lockWallets } from '../wallet/ledger';
import { inCampaign, listCampaigns } from './campaigns';
import { setEarned } from './revoking';
import { findReward, give, rewardedBy } from './rewards';
import { campaigns, helps, type Campaign } from './tables';

type Help = typeof helps.$inferSelect;

/** Passing the identity check can make the player count as a friend, and their own friends count for them. */
export async function countFriendsAround(services: Services, playerId: number): Promise<void> {
  const waiting = await services.db
    .select()
    .from(helps)
    .where(and(eq(helps.ownerId, playerId), isNull(helps.countedAt)));
  for (const id of [playerId, ...waiting.map(({ helperId }) => helperId)]) await countFriend(services, id);
}

export async function countFriendsAmong(services: Services, playerIds: number[]): Promise<void> {
  const found = await services.db.select().from(helps).where(isAnyOf(helps.helperId, playerIds));
  for (const { helperId } of found) await countFriend(services, helperId);
}

/** Counts a friend, or stops counting one whose stake has been undone, and makes the owner's rewards follow. */
export async function countFriend(services: Services, helperId: number): Promise<void> {
  const [found] = await services.db.select().from(helps).where(eq(helps.helperId, helperId));
  if (!found) return;
  const { ownerId, isNew } = found;
  const countedAt = await inTransaction(services.db, async (tx) => {
    await lockWallets(tx, [ownerId]);
    const at = await countsFrom(tx, found);
    const changed = await tx
      .update(helps)
      .set({ countedAt: at })
      .where(and(eq(helps.helperId, helperId), at ? isNull(helps.countedAt) : isNotNull(helps.countedAt)))
      .returning();
    if (changed.length > 0) await reviewOwnersRewards(services, tx, found, at !== null);
    return at;
  });
  if (!countedAt) return;

  const owner = asPlayer(await profileOf(services.db, ownerId));
  const stillCounts = and(eq(helps.helperId, helperId), isNotNull(helps.countedAt));
  const invite = async (tx: Tx, { id, settings: { bonus } }: Campaign<'invitation'>): Promise<Result<Reward>> =>
    (await tx.$count(helps, stillCounts))
      ? give(services, tx, id, ownerId, `friend:${helperId}`, { bonus })
      : refuse('not-eligible');
  const reachGoal = async (tx: Tx, campaign: Campaign<'friend-help'>): Promise<Result<Reward>> =>
    (await hasReachedGoal(tx, campaign, ownerId))
      ? give(services, tx, campaign.id, ownerId, `helped:${campaign.id}`, { bonus: campaign.settings.bonus })
      : refuse('not-eligible');
  if (isNew) await inCampaign(services, owner, 'invitation', invite, countedAt);
  await inCampaign(services, owner, 'friend-help', reachGoal, countedAt);
}

/** From when both are verified and the friend has staked a deposit. One person counts once, whatever their accounts. */
async function countsFrom(tx: Tx, { helperId, ownerId, createdAt }: Help): Promise<Date | null> {
  const [{ verifiedAt, personKey }, owner, deposit] = [
    await profileOf(tx, helperId),
    await profileOf(tx, ownerId),
    await firstDeposit(tx, helperId),
  ];
  if (!verifiedAt || !owner.verifiedAt || !deposit || (personKey && personKey === owner.personKey)) return null;
  const [stake] = await tx
    .select({ settledAt: settledStakes.settledAt })
    .from(settledStakes)
    .where(
      and(
        eq(settledStakes.playerId, helperId),
        eq(settledStakes.counts, true),
        gt(settledStakes.cashStake, ZERO),
        gte(settledStakes.placedAt, deposit.createdAt),
      ),
    )
    .orderBy(settledStakes.settledAt)
    .limit(1);
  if (!stake) return null;

  await advisoryLock(tx, `person:${personKey}`);
  const [twin] = await tx
    .select()
    .from(helps)
    .innerJoin(players, eq(players.id, helps.helperId))
    .where(and(eq(players.personKey, personKey ?? ''), ne(helps.helperId, helperId), isNotNull(helps.countedAt)));
  return twin ? null : new Date(Math.max(+createdAt, +verifiedAt, +owner.verifiedAt, +stake.settledAt));
}

async function reviewOwnersRewards(
  services: Services,
  tx: Tx,
  { helperId, ownerId }: Help,
  isCounted: boolean,
): Promise<void> {
  const invitation = await findReward(tx, ownerId, `friend:${helperId}`);
  if (invitation) await setEarned(services, tx, invitation, isCounted);
  const paid = and(eq(campaigns.kind, 'friend-help'), rewardedBy(ownerId));
  for (const campaign of (await listCampaigns(tx, paid)) as Campaign<'friend-help'>[]) {
    const bonus = present(await findReward(tx, ownerId, `helped:${campaign.id}`), 'the bonus');
    await setEarned(services, tx, bonus, await hasReachedGoal(tx, campaign, ownerId));
  }
}

async function hasReachedGoal(db: Db, campaign: Campaign<'friend-help'>, ownerId: number): Promise<boolean> {
  return (await countedHelpers(db, campaign, ownerId)) >= campaign.settings.helpers;
}

export function countedHelpers(db: Db, campaign: Campaign, ownerId: number): Promise<number> {
  return db.$count(helps, and(eq(helps.ownerId, ownerId), countedIn(campaign)));
}

export function countedIn({ startsAt, endsAt }: Campaign): SQL | undefined {
  return and(gte(helps.countedAt, startsAt), lt(helps.countedAt, endsAt));
}
