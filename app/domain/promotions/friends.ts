import { and, count, desc, eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import { normaliseCode } from '~/rules/codes';
import { maskLogin } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { asPlayer, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { campaignAt } from './campaigns';
import { takesPart } from '../protection/eligibility';
import { countedIn, countFriend } from './friend-rewards';
import { publicName } from './rewards';
import { helps, shareCodes, type Campaign } from './tables';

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
    .where(and(eq(shareCodes.code, normaliseCode(typed)), eq(players.country, country)));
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
