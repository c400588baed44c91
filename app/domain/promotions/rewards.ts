import { and, desc, eq, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { inTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { BONUS_TERMS, COUPON_DAYS, giftValue, type Gift } from '~/rules/campaigns';
import { maskLogin } from '~/rules/contact';
import { pageOf, type Page, type Paging } from '~/lib/lists';
import { times, ZERO, type Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { DAY, later } from '~/rules/time';
import { asPlayer, type PlayerRow } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { issueReward } from '../funding/holdings';
import { rewards, type Reward } from '../funding/tables';
import { changeReward, announceMove } from './reward-changes';
import { campaigns } from './tables';

export interface Winning {
  /** Null unless the player has agreed to be listed. */
  masked: string | null;
  amount: Minor;
}

/**
 * The one way that a campaign gives anything: once for the key, within its budget, through the ledger. The player's
 * wallet must be locked, and a refusal must roll the transaction back.
 */
export async function give(
  services: Services,
  tx: Tx,
  campaignId: number,
  playerId: number,
  key: string,
  gift: Gift,
  { isReturn = false } = {},
): Promise<Result<Reward>> {
  const [amount, createdAt] = [giftValue(gift), services.clock.now()];
  const about =
    'coupon' in gift
      ? ({
          kind: 'coupon',
          status: 'active',
          coupon: gift.coupon,
          expiresAt: later(createdAt, COUPON_DAYS * DAY),
        } as const)
      : 'bonus' in gift
        ? ({
            kind: 'bonus',
            status: 'active',
            balance: amount,
            required: times(amount, BONUS_TERMS.times),
            expiresAt: later(createdAt, BONUS_TERMS.days * DAY),
          } as const)
        : ({ kind: 'cash', status: 'used', expiresAt: createdAt } as const);
  const issued = await issueReward(services, tx, {
    ...about,
    campaignId,
    playerId,
    key,
    amount,
    worth: amount,
    createdAt,
  });
  if (!issued) return refuse('already-claimed');

  const charge = isReturn ? ZERO : amount;
  const charged = await tx
    .update(campaigns)
    .set({ spent: sql`${campaigns.spent} + ${charge}` })
    .where(and(eq(campaigns.id, campaignId), sql`${campaigns.spent} + ${charge} <= ${campaigns.budget}`))
    .returning({ id: campaigns.id });
  if (charged.length === 0) return refuse('campaign-spent');

  await announceMove(services, tx, issued);
  return accept(issued.reward);
}

export async function findReward(db: Db, playerId: number, key: string): Promise<Reward | undefined> {
  const [reward] = await db
    .select()
    .from(rewards)
    .where(and(eq(rewards.playerId, playerId), eq(rewards.key, key)));
  return reward;
}

/** A condition on `campaigns`: those that have given the player something. */
export function rewardedBy(playerId: number): SQL {
  return sql`campaigns.id in (select campaign_id from ${rewards} where player_id = ${playerId})`;
}

export async function expireRewards(services: Services): Promise<void> {
  const isDue = and(sql`${rewards.status} = 'active'`, lte(rewards.expiresAt, services.clock.now()));
  for (const { id, playerId } of await services.db.select().from(rewards).where(isDue).limit(2000)) {
    await inTransaction(services.db, async (tx) => {
      await lockWallets(tx, [playerId]);
      const [reward] = await tx
        .select()
        .from(rewards)
        .where(and(eq(rewards.id, id), isDue));
      if (reward) await changeReward(services, tx, reward, { status: 'expired' });
    });
  }
}

export async function listRewards(
  db: Db,
  playerId: number,
  filter: Partial<Pick<Reward, 'id' | 'kind' | 'status' | 'campaignId'>>,
  paging: Paging = { page: 1, size: 100 },
): Promise<Page<Reward>> {
  const wanted = (['id', 'kind', 'status', 'campaignId'] as const).map((column) =>
    filter[column] === undefined ? undefined : eq(rewards[column], filter[column]),
  );
  const rows = await db
    .select()
    .from(rewards)
    .where(and(eq(rewards.playerId, playerId), ...wanted))
    .orderBy(desc(rewards.id))
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  return pageOf(rows, paging);
}

/** The latest or the largest of a campaign's rewards, of players who agreed to be listed. */
export async function campaignWinners(db: Db, campaignId: number, by: 'latest' | 'largest'): Promise<Winning[]> {
  const rows = await db
    .select({ player: players, amount: rewards.amount })
    .from(rewards)
    .innerJoin(players, eq(players.id, rewards.playerId))
    .where(and(eq(rewards.campaignId, campaignId), isNull(rewards.revokedAt), eq(players.showsWins, true)))
    .orderBy(desc(by === 'latest' ? rewards.id : rewards.amount))
    .limit(10);
  return rows.map(({ player, amount }) => ({ masked: publicName(player), amount }));
}

export function publicName(player: PlayerRow): string | null {
  return player.showsWins ? maskLogin(asPlayer(player).login) : null;
}
