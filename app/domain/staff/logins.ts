import { and, eq, gt, lt } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { hashPassword, passwordMatches } from '~/platform/passwords';
import { digest, randomToken, readableCode } from '~/platform/secrets';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Role } from '~/rules/roles';
import { HOUR, later } from '~/rules/time';
import type { Services } from '../services';
import { logged } from './log';
import { staff, staffSessions } from './tables';

export const STAFF_SESSION_MS = 12 * HOUR;
const STEP_MS = 30_000;

export interface StaffMember {
  username: string;
  role: Role;
}

export interface NewLogin {
  role: Role;
  password: string;
  /** For an authenticator app. */
  totpUri: string | null;
}

export async function saveStaffMember(
  db: Db,
  { username, role }: StaffMember,
  password: string,
  sealedTotpSecret: string | null = null,
): Promise<void> {
  const login = { role, sealedTotpSecret, passwordHash: await hashPassword(password) };
  await db
    .insert(staff)
    .values({ ...login, username })
    .onConflictDoUpdate({ target: staff.username, set: login });
}

/** Makes a login, or renews one and ends its sessions. Without a role, the first member is the owner and others are support. */
export function addStaffMember(
  services: Services,
  username: string,
  wanted: { role?: Role; totp?: boolean },
): Promise<Result<NewLogin>> {
  const action = {
    by: 'command',
    what: 'staff/add',
    subject: `staff ${username}`,
    why: '',
    state: (db: Db) => roleOf(db, username),
  };
  return logged(services, action, async ({ db, secrets, settings }) => {
    const [known] = await db.select().from(staff).where(eq(staff.username, username));
    const role = wanted.role ?? known?.role ?? ((await db.$count(staff)) === 0 ? 'owner' : 'support');
    const totp = wanted.totp || settings.MODE === 'live' ? new TOTP({ issuer: settings.BRAND, label: username }) : null;
    const password = readableCode(20);
    await saveStaffMember(db, { username, role }, password, totp && secrets.seal(totp.secret.base32));
    if (known) await db.delete(staffSessions).where(eq(staffSessions.staffId, known.id));
    return accept({ role, password, totpUri: totp?.toString() ?? null });
  });
}

export async function listStaff(db: Db): Promise<{ username: string; role: Role | null; hasTotp: boolean }[]> {
  return (await db.select().from(staff).orderBy(staff.username)).map(({ username, role, sealedTotpSecret }) => ({
    username,
    role,
    hasTotp: sealedTotpSecret !== null,
  }));
}

export async function roleOf(db: Db, username: string): Promise<{ role: Role | null } | undefined> {
  return (await db.select({ role: staff.role }).from(staff).where(eq(staff.username, username)))[0];
}

/** Nobody changes their own, so there is always an owner. No login lasts through a time without access. */
export function changeRole(db: Db, username: string, role: Role | null, by: string): Promise<Result<null>> {
  return refusableTransaction(db, async (tx) => {
    if (username === by) return refuse('own-role');
    const [member] = await tx.select().from(staff).where(eq(staff.username, username)).for('no key update');
    if (!member) return refuse('not-found');
    await tx.update(staff).set({ role }).where(eq(staff.id, member.id));
    if (!role || !member.role) await tx.delete(staffSessions).where(eq(staffSessions.staffId, member.id));
    return accept(null);
  });
}

/** Gives the session's token. */
export async function logInStaff(
  services: Services,
  { username, password, code }: { username: string; password: string; code: string },
  address: string,
): Promise<Result<string>> {
  const { db, limits } = services;
  const [member] = await db.select().from(staff).where(eq(staff.username, username));
  // The try is counted before it is judged, so simultaneous guesses cannot outrun the limit.
  const refusal =
    (await limits.take('failed-logins-per-address', `staff:${address}`)) ??
    (await limits.take('failed-logins-per-account', `staff:${username}`));
  if (refusal) return refusal;
  if (
    !(await passwordMatches(password, member?.passwordHash)) ||
    !member?.role ||
    !(await takeCode(services, member, code))
  )
    return refuse('wrong-staff-login');

  await limits.reset('failed-logins-per-account', `staff:${username}`);
  await limits.giveBack('failed-logins-per-address', `staff:${address}`);
  return startStaffSession(db, member);
}

/** Judging a login takes a while, and counts for nothing if the login was renewed or its access ended meanwhile. */
function startStaffSession(db: Db, judged: typeof staff.$inferSelect): Promise<Result<string>> {
  return refusableTransaction(db, async (tx) => {
    const [member] = await tx.select().from(staff).where(eq(staff.id, judged.id)).for('share');
    if (!member?.role || member.passwordHash !== judged.passwordHash) return refuse('wrong-staff-login');
    const token = randomToken();
    await tx
      .insert(staffSessions)
      .values({ tokenDigest: digest(token), staffId: member.id, expiresAt: later(new Date(), STAFF_SESSION_MS) });
    return accept(token);
  });
}

export async function staffOfSession(db: Db, token: string): Promise<StaffMember | null> {
  const [member] = await db
    .select({ username: staff.username, role: staff.role })
    .from(staffSessions)
    .innerJoin(staff, eq(staff.id, staffSessions.staffId))
    .where(and(eq(staffSessions.tokenDigest, digest(token)), gt(staffSessions.expiresAt, new Date())));
  return member?.role ? { username: member.username, role: member.role } : null;
}

export async function endStaffSession(db: Db, token: string): Promise<void> {
  await db.delete(staffSessions).where(eq(staffSessions.tokenDigest, digest(token)));
}

async function takeCode(
  { db, secrets, settings }: Services,
  { id, sealedTotpSecret }: typeof staff.$inferSelect,
  token: string,
): Promise<boolean> {
  if (!sealedTotpSecret) return settings.MODE === 'sandbox';
  const timestamp = Date.now();
  const drift = TOTP.validate({
    token,
    timestamp,
    window: 1,
    secret: Secret.fromBase32(secrets.unseal(sealedTotpSecret)),
  });
  if (drift === null) return false;
  const totpStep = Math.floor(timestamp / STEP_MS) + drift;
  return (
    (
      await db
        .update(staff)
        .set({ totpStep })
        .where(and(eq(staff.id, id), lt(staff.totpStep, totpStep)))
        .returning()
    ).length > 0
  );
}
