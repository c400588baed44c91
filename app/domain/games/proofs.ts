import { isDeepStrictEqual } from 'node:util';
import { digest } from '~/platform/secrets';
import { present } from '~/lib/lists';
import type { Services } from '../services';
import { playDraw } from './drawing';
import { findDraw } from './draws';
import { playRound, seedOfRound } from './seeds';
import type { Draw, GameOutcome, GameTicket } from './tables';

/** All that is needed to work a result out again. */
export interface Proof {
  commitment: string;
  /** Null until it is revealed. */
  seed: string | null;
  playerSeed: string | null;
  counter: number;
  outcome: GameOutcome | null;
  /** Whether the seed gives both the commitment and the outcome. Null while that cannot be checked. */
  holds: boolean | null;
}

export function proofOfDraw({ secrets }: Services, draw: Draw): Proof {
  const { commitment, publicSeed, outcome } = draw;
  const seed = publicSeed === null ? null : secrets.unseal(draw.sealedSeed);
  const holds =
    seed === null || publicSeed === null
      ? null
      : digest(seed) === commitment && isDeepStrictEqual(playDraw(draw, seed, publicSeed), outcome);
  return { commitment, seed, playerSeed: publicSeed, counter: 0, outcome, holds };
}

export async function proofOfTicket(services: Services, ticket: GameTicket): Promise<Proof> {
  const { db, secrets } = services;
  if (ticket.drawId) return proofOfDraw(services, present(await findDraw(db, ticket.drawId), 'the draw'));
  const { commitment, playerSeed, state, sealedSeed } = await seedOfRound(db, ticket);
  const seed = state === 'revealed' ? secrets.unseal(sealedSeed) : null;
  const holds =
    seed === null
      ? null
      : digest(seed) === commitment && isDeepStrictEqual(await playRound(services, db, ticket), ticket.outcome);
  return { commitment, seed, playerSeed, counter: ticket.counter ?? 0, outcome: ticket.outcome, holds };
}
