import { randomBytes } from 'node:crypto';
import { and, desc, eq, lte } from 'drizzle-orm';
import { attempt, inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { fairSource } from '~/platform/fair-source';
import { digest } from '~/platform/secrets';
import { shareOf } from '~/rules/exact';
import { present } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { later, MINUTE } from '~/rules/time';
import { asPlayer, type Player, type PlayerRow } from '../players/accounts';
import { players } from '../players/tables';
import { standingOf } from '../protection/standing';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { claim, claimsOf, inCampaign, listCampaigns } from './campaigns';
import { give } from './rewards';
import { countsIn, stakedBy, totalStake } from './stakes';
import { campaigns, claims, settledStakes, type Campaign } from './tables';

/** The last tickets' facts have this long to be counted. */
const CLOSING_GRACE_MS = 2 * MINUTE;

/** Brings the player's draw numbers into line with their stakes, downwards too after a correction. */
export function issueCarNumbers(services: Services, player: Player, at: Date): Promise<Result<null>> {
  const work = async (tx: Tx, campaign: Campaign<'car'>): Promise<Result<null>> => {
    const [held] = await tx
      .select({ draw: campaigns.draw })
      .from(campaigns)
      .where(eq(campaigns.id, campaign.id))
      .for('share');
    if (held?.draw?.publicSeed) return refuse('campaign-closed');
    const due = Math.floor((await stakedBy(tx, player.id, campaign)) / campaign.settings.goal);
    const numbers = await claimsOf(tx, campaign, player.id, 'number');
    for (let nth = numbers.length; nth < due; nth++)
      await claim(services, tx, campaign, player.id, { kind: 'number', key: String(nth) });
    if (numbers.length > due)
      await tx.delete(claims).where(
        isAnyOf(
          claims.id,
          numbers.slice(due).map(({ id }) => id),
        ),
      );
    return accept(null);
  };
  return inCampaign(services, player, 'car', work, at);
}

function carNumbers(db: Db, campaignId: number): Promise<{ number: number; playerId: number }[]> {
  return db
    .select({ number: claims.id, playerId: claims.playerId })
    .from(claims)
    .where(and(eq(claims.campaignId, campaignId), eq(claims.kind, 'number')))
    .orderBy(claims.id);
}

export async function carProgress(
  db: Db,
  campaign: Campaign<'car'>,
  playerId: number,
): Promise<{ sports: Minor; other: Minor; numbers: number[]; allNumbers: number }> {
  const [sports = 0, other = 0] = [
    await stakedBy(db, playerId, campaign, eq(settledStakes.isSports, true)),
    await stakedBy(db, playerId, campaign, eq(settledStakes.isSports, false)),
  ];
  const numbers = (await claimsOf(db, campaign, playerId, 'number')).map(({ id }) => id);
  return {
    sports,
    other,
    numbers,
    allNumbers: await db.$count(claims, and(eq(claims.campaignId, campaign.id), eq(claims.kind, 'number'))),
  };
}

export async function rebateTable(
  db: Db,
  campaign: Campaign<'rebate'>,
): Promise<{ player: PlayerRow; staked: Minor; rebate: Minor }[]> {
  const rows = await db
    .select({ player: players, staked: totalStake })
    .from(settledStakes)
    .innerJoin(players, eq(players.id, settledStakes.playerId))
    .where(and(eq(players.country, campaign.country), countsIn(campaign)))
    .groupBy(players.id)
    .orderBy(desc(totalStake), players.id)
    .limit(campaign.settings.places);
  let pool = campaign.budget;
  return rows.map((row) => {
    const rebate = Math.min(pool, shareOf(row.staked, campaign.settings.rate));
    pool -= rebate;
    return { ...row, rebate };
  });
}

/** Pays what is due at a campaign's end. Each payment has its key, so this can stop and start anywhere. */
export async function closeCampaigns(services: Services): Promise<void> {
  const { db, clock } = services;
  for (const campaign of await listCampaigns(
    db,
    and(eq(campaigns.isClosed, false), lte(campaigns.endsAt, later(clock.now(), -CLOSING_GRACE_MS))),
  )) {
    if (campaign.kind === 'car') await drawCar(services, campaign as Campaign<'car'>);
    if (campaign.kind === 'rebate') await payRebates(services, campaign as Campaign<'rebate'>);
    await db.update(campaigns).set({ isClosed: true }).where(eq(campaigns.id, campaign.id));
  }
}

async function payRebates(services: Services, campaign: Campaign<'rebate'>): Promise<void> {
  for (const { player, rebate: bonus } of await rebateTable(services.db, campaign))
    if (bonus > 0)
      await inCampaign(
        services,
        asPlayer(player),
        'rebate',
        (tx) => give(services, tx, campaign.id, player.id, `rebate:${campaign.id}`, { bonus }),
        campaign.startsAt,
      );
}

async function drawCar(services: Services, { id, settings }: Campaign<'car'>): Promise<void> {
  const winner = await inTransaction(services.db, async (tx) => {
    const draw = present(
      (await tx.select().from(campaigns).where(eq(campaigns.id, id)).for('no key update'))[0]?.draw,
      'the car’s seed',
    );
    if (draw.publicSeed) return (await carNumbers(tx, id)).find(({ number }) => number === draw.number);
    for (const playerId of new Set((await carNumbers(tx, id)).map((entry) => entry.playerId)))
      if ((await standingOf(tx, playerId, services.clock.now())).onBreak)
        await tx.delete(claims).where(and(eq(claims.campaignId, id), eq(claims.playerId, playerId)));

    const entries = await carNumbers(tx, id);
    const publicSeed = `${digest(entries.map(({ number }) => number).join())}-${randomBytes(16).toString('hex')}`;
    const drawn =
      entries.length > 0
        ? entries[fairSource(services.secrets.unseal(draw.sealedSeed), publicSeed, 0)(entries.length)]
        : undefined;
    await tx
      .update(campaigns)
      .set({ draw: { ...draw, publicSeed, number: drawn?.number } })
      .where(eq(campaigns.id, id));
    return drawn;
  });
  if (!winner) return;
  await attempt(services.db, async (tx) => {
    await lockWallets(tx, [winner.playerId]);
    return give(services, tx, id, winner.playerId, `car:${id}`, { cash: settings.value });
  });
}

/** All that is needed to check the draw. The seed and the numbers appear once it has been made. */
export async function carProof(
  { db, secrets }: Services,
  { id, draw }: Campaign,
): Promise<{
  commitment: string;
  seed: string | null;
  publicSeed: string | null;
  numbers: number[];
  winner: number | null;
}> {
  const { commitment, sealedSeed, publicSeed = null, number = null } = present(draw, 'the car’s seed');
  const numbers = publicSeed ? (await carNumbers(db, id)).map((entry) => entry.number) : [];
  return { commitment, publicSeed, seed: publicSeed && secrets.unseal(sealedSeed), numbers, winner: number };
}
