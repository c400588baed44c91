import { randomBytes } from 'node:crypto';
import { and, eq, lte, sql, ne, type SQL } from 'drizzle-orm';
import { refusableTransaction, inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { fairSource } from '~/platform/fair-source';
import { digest } from '~/platform/secrets';
import { present } from '~/lib/lists';
import type { Country } from '~/rules/countries';
import { ZERO, type Minor } from '~/rules/money';
import { players } from '../players/tables';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { claimsOf } from './campaigns';
import { canBeRewarded } from '../protection/eligibility';
import { settledStakes } from '../stakes/tables';
import { give } from './rewards';
import { countsIn, stakedBy, totalStake } from '../stakes/totals';
import { campaigns, claims, type Campaign } from './tables';

/** In each campaign that has yet to be drawn. Whether the player may win is asked at the draw. Under the wallets' locks. */
export async function issueCarNumbers(
  services: Services,
  tx: Tx,
  country: Country,
  playerIds: number[],
): Promise<void> {
  const undrawn = await tx
    .select()
    .from(campaigns)
    .where(
      and(
        eq(campaigns.country, country),
        eq(campaigns.kind, 'car'),
        lte(campaigns.startsAt, services.clock.now()),
        sql`${campaigns.draw}->>'publicSeed' is null`,
      ),
    )
    .for('share');
  for (const campaign of undrawn as Campaign<'car'>[])
    await alignNumbers(services, tx, campaign, { of: isAnyOf(players.id, playerIds), earning: sql`true` });
}

/** Brings some players' numbers into line with their stakes, downwards too. Those who are not `earning` are left none. */
async function alignNumbers(
  { clock }: Services,
  tx: Tx,
  campaign: Campaign<'car'>,
  { of, earning }: { of: SQL; earning: SQL },
): Promise<void> {
  await tx.execute(sql`
    with due as (
      select player_id, nth from (
        select player_id, ${totalStake} / ${campaign.settings.goal}::bigint as numbers
        from ${settledStakes} join ${players} on ${players.id} = player_id
        where ${of} and ${earning} and ${countsIn(campaign)} group by player_id
      ) as stakers, generate_series(0, numbers - 1) as nth
    ),
    held as (
      select claims.id, player_id, key from ${claims} join ${players} on ${players.id} = player_id
      where campaign_id = ${campaign.id} and kind = 'number' and ${of}
    ),
    lost as (
      delete from ${claims} where id in (
        select id from held where not exists (select from due where (due.player_id, nth::text) = (held.player_id, key)))
    )
    insert into ${claims} (campaign_id, player_id, kind, key, created_at)
    select ${campaign.id}::bigint, player_id, 'number', nth::text, ${clock.now().toISOString()}::timestamptz from due
    where not exists (select from held where (due.player_id, nth::text) = (held.player_id, key))
    order by player_id, nth`);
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
  const [sports = ZERO, other = ZERO] = [
    await stakedBy(db, playerId, campaign, eq(settledStakes.product, 'sports')),
    await stakedBy(db, playerId, campaign, ne(settledStakes.product, 'sports')),
  ];
  const numbers = (await claimsOf(db, campaign, playerId, 'number')).map(({ id }) => id);
  return {
    sports,
    other,
    numbers,
    allNumbers: await db.$count(claims, and(eq(claims.campaignId, campaign.id), eq(claims.kind, 'number'))),
  };
}

export async function drawCar(services: Services, campaign: Campaign<'car'>): Promise<void> {
  const { id, country, settings } = campaign;
  const winner = await inTransaction(services.db, async (tx) => {
    const draw = present(
      (await tx.select().from(campaigns).where(eq(campaigns.id, id)).for('no key update'))[0]?.draw,
      'the car’s seed',
    );
    if (draw.publicSeed) return (await carNumbers(tx, id)).find(({ number }) => number === draw.number);
    await alignNumbers(services, tx, campaign, {
      of: eq(players.country, country),
      earning: canBeRewarded(services.clock.now()),
    });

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
  await refusableTransaction(services.db, async (tx) => {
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
