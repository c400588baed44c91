import { and, eq, gt, lt } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { passwordMatches } from '~/platform/passwords';
import { digest, randomToken } from '~/platform/secrets';
import type { Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { DAY, later } from '~/rules/time';
import type { Services } from '../services';
import { asPlayer, findByContact, type Player } from './accounts';
import { players, registrations, sessions } from './tables';

export const SESSION_MS = 30 * DAY;

export interface Login {
  player: Player;
  token: string;
}

interface Credentials {
  country: Country;
  contact: Contact;
  password: string;
  /** The caller's network address. */
  address: string;
}

export async function logIn(
  services: Services,
  { country, contact, password, address }: Credentials,
): Promise<Result<Login>> {
  const row = await findByContact(services.db, country, contact);
  const check = async (): Promise<boolean> => passwordMatches(password, row?.passwordHash);
  const passed = row?.isTest
    ? accept(await check())
    : await countingFailures(services, `${country}:${contact.address}`, address, check);
  if (!passed.ok) return passed;
  if (!row || !passed.value) return refuse('wrong-login');
  return accept(await startSession(services.db, asPlayer(row)));
}

/** Each try is counted before it is judged and given back if right, so simultaneous guesses cannot outrun the limit. */
export async function countingFailures(
  { limits }: Services,
  account: string,
  address: string,
  check: () => Promise<boolean>,
): Promise<Result<boolean>> {
  const refusal =
    (await limits.take('failed-logins-per-address', address)) ??
    (await limits.take('failed-logins-per-account', account));
  if (refusal) return refusal;
  if (!(await check())) return accept(false);
  await limits.giveBack('failed-logins-per-address', address);
  await limits.giveBack('failed-logins-per-account', account);
  return accept(true);
}

export async function startSession(db: Db, player: Player): Promise<Login> {
  const token = randomToken();
  const now = new Date();
  await db
    .insert(sessions)
    .values({ tokenDigest: digest(token), playerId: player.id, createdAt: now, expiresAt: later(now, SESSION_MS) });
  return { player, token };
}

/** A login is good in its own country only. */
export async function playerOfSession(db: Db, token: string, country: Country): Promise<Player | null> {
  const [row] = await db
    .select({ player: players })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(
      and(eq(sessions.tokenDigest, digest(token)), gt(sessions.expiresAt, new Date()), eq(players.country, country)),
    );
  return row ? asPlayer(row.player) : null;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenDigest, digest(token)));
}

export async function forgetExpired(db: Db): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, new Date()));
  await db.delete(registrations).where(lt(registrations.expiresAt, new Date()));
}
