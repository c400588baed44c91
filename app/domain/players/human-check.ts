import { drawDigits } from '~/platform/digit-picture';
import type { Allowance } from '~/platform/rate-limits';
import { readableCode, secretsMatch, type Secrets } from '~/platform/secrets';
import type { Language } from '~/rules/languages';
import { refuse, type Refusal } from '~/rules/refusal';
import { MINUTE } from '~/rules/time';
import type { Services } from '../services';

const LIFETIME_MS = 10 * MINUTE;

/** Where a request comes from. */
export interface Origin {
  /** Its network address. */
  address: string;
  userAgent: string;
  language?: Language;
  /** A challenge and the digits read from its picture, as `challenge.digits`. */
  humanProof?: string;
}

/** Nothing is stored: the answer follows from the challenge and the secret key. */
export function newChallenge(secrets: Secrets): { challenge: string; picture: string } {
  const challenge = `${Date.now() + LIFETIME_MS}-${readableCode(12)}`;
  return { challenge, picture: drawDigits(answerTo(secrets, challenge)) };
}

export function answerTo(secrets: Secrets, challenge: string): string {
  return String(parseInt(secrets.sign('human-check', challenge).slice(0, 12), 16) % 100_000).padStart(5, '0');
}

/** Right or wrong, a challenge serves only a few tries. */
export async function isHuman({ secrets, limits }: Services, proof = ''): Promise<boolean> {
  const [, challenge, answer = ''] = /^(\d{13}-\w{12})\.(\d{5})$/.exec(proof) ?? [];
  const left = challenge ? parseInt(challenge) - Date.now() : 0;
  if (!challenge || left <= 0 || left > LIFETIME_MS) return false;
  return !(await limits.take('uses-per-human-check', challenge)) && secretsMatch(answer, answerTo(secrets, challenge));
}

/** A carrier puts many players behind one address, so past its allowance they get the human check, not a refusal. */
export async function checkAddress(services: Services, allowance: Allowance, origin: Origin): Promise<Refusal | null> {
  const isSpent = await services.limits.take(allowance, origin.address);
  return isSpent && !(await isHuman(services, origin.humanProof)) ? refuse('human-check') : null;
}
