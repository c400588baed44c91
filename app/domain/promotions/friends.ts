import { and, count, desc, eq, gt, gte, isNotNull, isNull, lt, ne, type SQL } from 'drizzle-orm';
import { inTransaction, takeTurn } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import { maskLogin } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { later, SECOND } from '~/rules/time';
import { normaliseBookingCode } from '../betting/saved-slips';
import { asPlayer, profileOf, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { campaignAt, inCampaign, takesPart } from './campaigns';
import { firstDeposit } from './deposit-bonuses';
import { give, publicName } from './rewards';
import { stakedBy } from './stakes';
import { helps, settledStakes, shareCodes, type Campaign, type Reward } from './tables';

export const SHARE_CHANNELS = ['whatsapp', 'sms', 'link'] as const;

export interface Helper {
  masked: string;
  isNew: boolean;
  isCounted: boolean;
  createdAt: Date;
}

export async function shareCodeOf(db: Db, playerId: number): Promise<string> {
  for (;;) {
    const [row] = await db.select().from(shareCodes).where(eq(shareCodes.playerId, playerId));
    if (row) return row.code;
    await db
      .insert(shareCodes)
      .values({ playerId, code: `F${readableCode(6)}` })
      .onConflictDoNothing();
  }
}

export async function ownerOfCode(db: Db, country: Country, typed: string): Promise<Player | undefined> {
  const [row] = await db
    .select({ player: players })
    .from(shareCodes)
    .innerJoin(players, eq(players.id, shareCodes.playerId))
    .where(and(eq(shareCodes.code, normaliseBookingCode(typed)), eq(players.country, country)));
  return row && asPlayer(row.player);
}

export async function hasHelped(db: Db, helperId: number): Promise<boolean> {
  return (await db.$count(helps, eq(helps.helperId, helperId))) > 0;
}

export async function helpFriend(
  services: Services,
  helper: Player,
  { code, channel, isNew }: { code: string; channel: string; isNew: boolean },
): Promise<Result<null>> {
  const { db, clock } = services;
  const owner = await ownerOfCode(db, helper.country, code);
  if (!owner) return refuse('share-code-unknown');
  if (owner.id === helper.id) return refuse('help-self');
  const isRunning =
    (await campaignAt(db, helper.country, 'friend-help', clock.now())) ??
    (isNew && (await campaignAt(db, helper.country, 'invitation', clock.now())));
  if (!isRunning) return refuse('campaign-closed');
  if (!(await takesPart(services, db, helper))) return refuse('not-eligible');
  const added = await db
    .insert(helps)
    .values({ helperId: helper.id, ownerId: owner.id, channel, isNew, createdAt: clock.now() })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) return refuse('already-helped');
  await countFriend(services, helper.id);
  return accept(null);
}

/** Passing the identity check can make the player count as a friend, and their own friends count for them. */
export async function countFriendsAround(services: Services, playerId: number): Promise<void> {
  const waiting = await services.db
    .select()
    .from(helps)
    .where(and(eq(helps.ownerId, playerId), isNull(helps.countedAt)));
  for (const id of [playerId, ...waiting.map(({ helperId }) => helperId)]) await countFriend(services, id);
}

/** A friend counts once both are verified and after staking a deposit, and one person counts once whatever their accounts. */
export async function countFriend(services: Services, helperId: number): Promise<void> {
  const { db, clock } = services;
  const [help] = await db.select().from(helps).where(eq(helps.helperId, helperId));
  if (!help) return;
  const [{ verifiedAt, personKey }, owner, deposit] = [
    await profileOf(db, helperId),
    await profileOf(db, help.ownerId),
    await firstDeposit(db, helperId),
  ];
  if (!verifiedAt || !owner.verifiedAt || !deposit || (personKey && personKey === owner.personKey)) return;
  if (
    (await stakedBy(
      db,
      helperId,
      { startsAt: deposit.createdAt, endsAt: later(clock.now(), SECOND) },
      gt(settledStakes.cashStake, 0),
    )) === 0
  )
    return;

  const countedAt =
    help.countedAt ??
    (await inTransaction(db, async (tx) => {
      await takeTurn(tx, `person:${personKey}`);
      const [twin] = await tx
        .select()
        .from(helps)
        .innerJoin(players, eq(players.id, helps.helperId))
        .where(and(eq(players.personKey, personKey ?? ''), ne(helps.helperId, helperId), isNotNull(helps.countedAt)));
      if (twin) return null;
      await tx
        .update(helps)
        .set({ countedAt: clock.now() })
        .where(and(eq(helps.helperId, helperId), isNull(helps.countedAt)));
      return clock.now();
    }));
  if (!countedAt) return;

  if (help.isNew)
    await inCampaign(
      services,
      asPlayer(owner),
      'invitation',
      (tx, { id, settings: { bonus } }) => give(services, tx, id, owner.id, `friend:${helperId}`, { bonus }),
      countedAt,
    );
  const reachGoal = async (tx: Tx, campaign: Campaign<'friend-help'>): Promise<Result<Reward>> => {
    const {
      id,
      settings: { helpers, bonus },
    } = campaign;
    return (await countedHelpers(tx, campaign, owner.id)) < helpers
      ? refuse('not-eligible')
      : give(services, tx, id, owner.id, `helped:${id}`, { bonus });
  };
  await inCampaign(services, asPlayer(owner), 'friend-help', reachGoal, countedAt);
}

export function countedHelpers(db: Db, campaign: Campaign, ownerId: number): Promise<number> {
  return db.$count(helps, and(eq(helps.ownerId, ownerId), countedIn(campaign)));
}

export async function helpersOf(db: Db, ownerId: number): Promise<Helper[]> {
  const rows = await db
    .select()
    .from(helps)
    .innerJoin(players, eq(players.id, helps.helperId))
    .where(eq(helps.ownerId, ownerId))
    .orderBy(desc(helps.createdAt))
    .limit(50);
  return rows.map(({ helps: { isNew, countedAt, createdAt }, players: helper }) => ({
    masked: maskLogin(asPlayer(helper).login),
    isNew,
    isCounted: countedAt !== null,
    createdAt,
  }));
}

export async function helpRanks(db: Db, campaign: Campaign): Promise<{ masked: string | null; helpers: number }[]> {
  const rows = await db
    .select({ player: players, helpers: count() })
    .from(helps)
    .innerJoin(players, eq(players.id, helps.ownerId))
    .where(and(eq(players.country, campaign.country), countedIn(campaign)))
    .groupBy(players.id)
    .orderBy(desc(count()), players.id)
    .limit(10);
  return rows.map(({ player, helpers }) => ({ masked: publicName(player), helpers }));
}

function countedIn({ startsAt, endsAt }: Campaign): SQL | undefined {
  return and(gte(helps.countedAt, startsAt), lt(helps.countedAt, endsAt));
}
