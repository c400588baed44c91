import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { hashPassword, passwordMatches } from '~/platform/passwords';
import { digest, randomToken } from '~/platform/secrets';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later } from '~/rules/time';
import type { Services } from '../services';
import { staff, staffSessions } from './tables';

export const STAFF_SESSION_MS = 12 * HOUR;

export interface StaffMember {
  id: number;
  username: string;
}

export async function saveStaffMember(db: Db, username: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db
    .insert(staff)
    .values({ username, passwordHash })
    .onConflictDoUpdate({ target: staff.username, set: { passwordHash } });
}

/** Gives the session's token. */
export async function logInStaff(
  services: Services,
  username: string,
  password: string,
  address: string,
): Promise<Result<string>> {
  const [member] = await services.db.select().from(staff).where(eq(staff.username, username));
  // The try is counted before it is judged, so simultaneous guesses cannot outrun the limit.
  const refusal =
    (await services.limits.take('failed-logins-per-address', `staff:${address}`)) ??
    (await services.limits.take('failed-logins-per-account', `staff:${username}`));
  if (refusal) return refusal;
  if (!(await passwordMatches(password, member?.passwordHash)) || !member) return refuse('wrong-login');
  await services.limits.reset('failed-logins-per-account', `staff:${username}`);

  const token = randomToken();
  await services.db
    .insert(staffSessions)
    .values({ tokenDigest: digest(token), staffId: member.id, expiresAt: later(new Date(), STAFF_SESSION_MS) });
  return accept(token);
}

export async function staffOfSession(db: Db, token: string): Promise<StaffMember | null> {
  const [member] = await db
    .select({ id: staff.id, username: staff.username })
    .from(staffSessions)
    .innerJoin(staff, eq(staff.id, staffSessions.staffId))
    .where(and(eq(staffSessions.tokenDigest, digest(token)), gt(staffSessions.expiresAt, new Date())));
  return member ?? null;
}

export async function endStaffSession(db: Db, token: string): Promise<void> {
  await db.delete(staffSessions).where(eq(staffSessions.tokenDigest, digest(token)));
}
