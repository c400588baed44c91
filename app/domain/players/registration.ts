import { refusableTransaction } from '~/platform/database/queries';
import { hashPassword } from '~/platform/passwords';
import { checkAge } from '~/rules/age';
import type { Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { localDay } from '~/rules/time';
import { recordFacts, type Referral } from '../facts';
import type { Services } from '../services';
import { contactColumn, createPlayers, findByContact } from './accounts';
import { sendCode, spendVerification } from './codes';
import type { Origin } from './human-check';
import { startSession, type Login } from './sessions';

export interface Applicant {
  country: Country;
  contact: Contact;
  birthDate: string;
}

/** Step one sends a code, and gives the token for the next steps. Step two is `confirmCode`. */
export async function startRegistration(
  services: Services,
  { country, contact, birthDate }: Applicant,
  origin: Origin,
): Promise<Result<string>> {
  const adult = checkAge(birthDate, localDay(services.clock.now(), country));
  return adult.ok ? sendCode(services, { ...contact, purpose: 'register', country, birthDate }, origin) : adult;
}

/** Step three opens the account and logs the player in. */
export async function completeRegistration(
  services: Services,
  token: string,
  password: string,
  origin: Origin,
  referral?: Referral,
): Promise<Result<Login>> {
  const { db, clock } = services;
  const passwordHash = await hashPassword(password);
  return refusableTransaction(db, async (tx) => {
    const verified = await spendVerification(tx, token, 'register');
    if (!verified?.birthDate) return refuse('code-expired');
    const { country, birthDate } = verified;
    const [player] = await createPlayers(services, tx, [
      { ...contactColumn(verified), country, birthDate, passwordHash, createdAt: clock.now() },
    ]);
    if (!player) return refuse('account-exists');
    await recordFacts(services, tx, [
      { playerId: player.id, key: 'registered', content: { kind: 'registered', referral } },
    ]);
    return accept(await startSession(tx, player, origin));
  });
}

/** The one place that says whether an address has an account, and so the most tightly limited. */
export async function isRegistered(
  { db, limits }: Services,
  country: Country,
  contact: Contact,
  { address }: Origin,
): Promise<Result<boolean>> {
  return (
    (await limits.take('account-checks-per-address', address)) ??
    accept(Boolean(await findByContact(db, country, contact)))
  );
}
