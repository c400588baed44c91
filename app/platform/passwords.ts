import { hash, verify } from '@node-rs/argon2';
import { randomToken } from './secrets';

/** Argon2id, the library's default algorithm, at OWASP's recommended cost. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

let decoy: Promise<string> | undefined;

/** Takes as long when there is no account, so that timing does not reveal who has one. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const matches = await verify(stored ?? (await (decoy ??= hashPassword(randomToken()))), password);
  return matches && stored !== undefined;
}
