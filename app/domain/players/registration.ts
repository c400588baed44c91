import { randomInt } from 'node:crypto';
import { and, eq, gt, lt, sql, type SQL } from 'drizzle-orm';
import { attempt, inTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { hashPassword } from '~/platform/passwords';
import { digest, randomToken, secretsMatch } from '~/platform/secrets';
import { checkAge } from '~/rules/age';
import type { Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later, localDay, MINUTE } from '~/rules/time';
import { queueText } from '../messages/outbox';
import type { Services } from '../services';
import { contactColumn, createPlayers, findByContact } from './accounts';
import { startSession, type Login } from './sessions';
import { registrations } from './tables';

const CODE_MINUTES = 10;
const MAX_TRIES = 5;
export const REGISTRATION_MS = HOUR;

export interface Applicant {
  country: Country;
  contact: Contact;
  birthDate: string;
}

/**
 * Step one sends a code and gives the token for the next steps. Someone who already has an account is sent a
 * reminder instead, and the reply is the same, so that this form does not reveal who plays here.
 */
export async function startRegistration(
  services: Services,
  applicant: Applicant,
  address: string,
): Promise<Result<string>> {
  const { db, clock, limits, secrets } = services;
  const { country, contact, birthDate } = applicant;
  const adult = checkAge(birthDate, localDay(clock.now(), country));
  if (!adult.ok) return adult;
  const refusal =
    (await limits.take('codes-per-address', address)) ?? (await limits.take('codes-per-contact', contact.address));
  if (refusal) return refusal;

  const token = randomToken();
  const taken = await findByContact(db, country, contact);
  const code = taken ? randomToken() : String(randomInt(1_000_000)).padStart(6, '0');
  const now = new Date();
  await inTransaction(db, async (tx) => {
    await tx.insert(registrations).values({
      ...contact,
      tokenDigest: digest(token),
      country,
      birthDate,
      codeDigest: secrets.sign('code', token + code),
      codeExpiresAt: later(now, CODE_MINUTES * MINUTE),
      expiresAt: later(now, REGISTRATION_MS),
    });
    await queueText(
      services,
      tx,
      contact,
      taken ? { name: 'alreadyRegistered' } : { name: 'registrationCode', values: { code, minutes: CODE_MINUTES } },
    );
  });
  return accept(token);
}

export async function findRegistration(
  db: Db,
  token: string,
  country: Country,
): Promise<(Applicant & { confirmed: boolean }) | null> {
  const [row] = await db
    .select()
    .from(registrations)
    .where(and(isCurrent(token), eq(registrations.country, country)));
  return row
    ? {
        country,
        contact: { channel: row.channel, address: row.address },
        birthDate: row.birthDate,
        confirmed: row.confirmed,
      }
    : null;
}

/** Step two. The try is counted before the code is compared, so simultaneous guesses cannot outrun the limit. */
export async function confirmCode({ db, secrets }: Services, token: string, code: string): Promise<Result<null>> {
  const [row] = await db
    .update(registrations)
    .set({ tries: sql`${registrations.tries} + 1` })
    .where(and(isCurrent(token), lt(registrations.tries, MAX_TRIES), gt(registrations.codeExpiresAt, new Date())))
    .returning();
  if (!row) return refuse('code-expired');
  if (!secretsMatch(secrets.sign('code', token + code), row.codeDigest)) return refuse('code-wrong');
  await db.update(registrations).set({ confirmed: true }).where(isCurrent(token));
  return accept(null);
}

/** Step three opens the account and logs the player in. */
export async function completeRegistration(
  { db, clock }: Services,
  token: string,
  password: string,
): Promise<Result<Login>> {
  const passwordHash = await hashPassword(password);
  return attempt(db, async (tx) => {
    const [row] = await tx
      .delete(registrations)
      .where(and(isCurrent(token), eq(registrations.confirmed, true)))
      .returning();
    if (!row) return refuse('code-expired');
    const [player] = await createPlayers(tx, [
      { ...contactColumn(row), country: row.country, birthDate: row.birthDate, passwordHash, createdAt: clock.now() },
    ]);
    return player ? accept(await startSession(tx, player)) : refuse('account-exists');
  });
}

function isCurrent(token: string): SQL | undefined {
  return and(eq(registrations.tokenDigest, digest(token)), gt(registrations.expiresAt, new Date()));
}
