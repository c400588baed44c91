import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { hashPassword, passwordMatches } from '~/platform/passwords';
import { digest, randomToken } from '~/platform/secrets';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later } from '~/rules/time';
import { countingFailures } from '../players/sessions';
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
  const passed = await countingFailures(services, `staff:${username}`, address, () =>
    passwordMatches(password, member?.passwordHash),
  );
  if (!passed.ok) return passed;
  if (!member || !passed.value) return refuse('wrong-login');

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
