import { and, desc, eq, inArray, ne, notExists, sql } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { fairSource, newSeed } from '~/platform/fair-source';
import { readableCode } from '~/platform/secrets';
import { FIXED_ODDS_GAMES, type FixedOddsName } from '~/rules/games/fixed-odds';
import { playMatch } from '~/rules/games/football-model';
import { keeperDives } from '~/rules/games/shooting';
import { present } from '~/lib/lists';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { gameTickets, playerSeeds, type GameOutcome, type GameTicket, type PlayerSeed } from './tables';
import { countGameTickets } from './tickets';

export type SeedPair = Record<'active' | 'next', PlayerSeed>;

/** Makes them on first use, which a game's page sees to before anything is staked. */
export async function seedsOf({ secrets }: Services, db: Db, playerId: number): Promise<SeedPair> {
  for (;;) {
    const secret = await db
      .select()
      .from(playerSeeds)
      .where(and(eq(playerSeeds.playerId, playerId), sql`${playerSeeds.state} <> 'revealed'`));
    const [active, next] = (['active', 'next'] as const).map((state) => secret.find((seed) => seed.state === state));
    if (active && next) return { active, next };
    const { seed, commitment } = newSeed();
    await db
      .insert(playerSeeds)
      .values({
        playerId,
        state: active ? 'next' : 'active',
        commitment,
        sealedSeed: secrets.seal(seed),
        playerSeed: readableCode(10),
      })
      .onConflictDoNothing();
  }
}

/** Takes the next counter, under the wallet's lock. A refusal rolls it back, so no round can be looked at and skipped. */
export async function beginRound(
  services: Services,
  tx: Tx,
  playerId: number,
): Promise<{ seedId: number; counter: number }> {
  const { id, rounds } = (await seedsOf(services, tx, playerId)).active;
  await tx
    .update(playerSeeds)
    .set({ rounds: rounds + 1 })
    .where(eq(playerSeeds.id, id));
  return { seedId: id, counter: rounds + 1 };
}

export async function seedOfRound(db: Db, { seedId }: GameTicket): Promise<PlayerSeed> {
  const [seed] = await db
    .select()
    .from(playerSeeds)
    .where(eq(playerSeeds.id, present(seedId, 'a round of the player’s own')));
  return present(seed, 'the seed');
}

/** What the ticket's seeds give. For penalties, only as far as the kicks that were taken. */
export async function playRound({ secrets }: Services, db: Db, ticket: GameTicket): Promise<GameOutcome> {
  const { sealedSeed, playerSeed } = await seedOfRound(db, ticket);
  const below = fairSource(secrets.unseal(sealedSeed), playerSeed, ticket.counter ?? 0);
  const { details, game } = ticket;
  if (details.kind === 'football')
    return { numbers: [], matches: details.fixtures.map((fixture) => playMatch(fixture, below)) };
  const numbers =
    details.kind === 'penalty'
      ? keeperDives(below, details.aims.length)
      : FIXED_ODDS_GAMES[game as FixedOddsName].draw(below);
  return { numbers, matches: [] };
}

/** Reveals the active seed, and starts the next one with the player's own. Never while a round on it is open. */
export function rotateSeeds(services: Services, playerId: number, playerSeed: string): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    await lockWallets(tx, [playerId]);
    if (await countGameTickets(tx, playerId, { games: ['penalty'], status: 'open' })) return refuse('round-open');
    const { next } = await seedsOf(services, tx, playerId);
    const isUsed = and(eq(playerSeeds.playerId, playerId), inArray(playerSeeds.state, ['active', 'retired']));
    await tx.update(playerSeeds).set({ state: 'revealed' }).where(isUsed);
    await tx.update(playerSeeds).set({ state: 'active', playerSeed }).where(eq(playerSeeds.id, next.id));
    await seedsOf(services, tx, playerId);
    return accept(null);
  });
}

/** For when the seeds may be known to someone. Each player gets a new pair on their next visit. */
export async function retireAllSeeds(tx: Tx): Promise<void> {
  const openRound = tx
    .select()
    .from(gameTickets)
    .where(and(eq(gameTickets.seedId, playerSeeds.id), eq(gameTickets.status, 'open')));
  await tx
    .update(playerSeeds)
    .set({ state: 'revealed' })
    .where(and(ne(playerSeeds.state, 'revealed'), notExists(openRound)));
  await tx.update(playerSeeds).set({ state: 'retired' }).where(eq(playerSeeds.state, 'active'));
}

export function revealedSeeds(db: Db, playerId: number): Promise<PlayerSeed[]> {
  return db
    .select()
    .from(playerSeeds)
    .where(and(eq(playerSeeds.playerId, playerId), eq(playerSeeds.state, 'revealed')))
    .orderBy(desc(playerSeeds.id))
    .limit(5);
}
