import { eq } from 'drizzle-orm';
import { refusableTransaction, advisoryLock } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { hashPassword, passwordMatches } from '~/platform/passwords';
import { readableCode } from '~/platform/secrets';
import type { Contact } from '~/rules/contact';
import { accept, refuse, type Result } from '~/rules/refusal';
import { recordFacts } from '../facts';
import { queueText } from '../outbox/texts';
import type { Services } from '../services';
import { contactOf, findByContact, lockProfile, profileOf, type Player, type PlayerRow } from './accounts';
import { playerOfVerification, sendCode, spendVerification } from './codes';
import type { Origin } from './human-check';
import { forgiveFailures } from './login';
import { endOtherSessions, hasEnded, type LoggedIn, type Session } from './sessions';
import { players, verifications, type CredentialChange } from './tables';

/** What entitles a player to a new payment password: the old one, a confirmed code or, the first time, the login password. */
export type PaymentPasswordProof = { password: string } | { verification: string };

export async function changePassword(
  services: Services,
  login: LoggedIn,
  current: string,
  password: string,
): Promise<Result<null>> {
  const checked = await checkPassword(services, login.player, 'login', current);
  if (!checked.ok) return checked;
  const passwordHash = await hashPassword(password);
  return whileLoggedIn(services.db, login, async (tx) => {
    await saveChange(services, tx, login, { passwordHash }, 'password-changed');
    return accept(null);
  });
}

/** Ends every login, and lifts a lock. */
export async function resetPassword(services: Services, token: string, password: string): Promise<Result<null>> {
  const passwordHash = await hashPassword(password);
  const reset = await refusableTransaction(services.db, async (tx) => {
    const playerId = await playerOfVerification(tx, token);
    if (!playerId) return refuse('code-expired');
    const player = await lockProfile(tx, playerId, 'no key update');
    const verified = await spendVerification(tx, token, 'reset');
    // A code can be sent to a number just as the account gives it up.
    if (!verified || ![player.mobile, player.email].includes(verified.address)) return refuse('code-expired');
    await saveChange(services, tx, { player }, { passwordHash }, 'password-changed');
    return accept(player);
  });
  if (!reset.ok) return reset;
  const { id, country, mobile, email } = reset.value;
  for (const address of [mobile, email]) if (address) await forgiveFailures(services, country, address);
  await services.limits.reset('wrong-passwords-per-player', `login:${id}`);
  return accept(null);
}

export async function setPaymentPassword(
  services: Services,
  login: LoggedIn,
  proof: PaymentPasswordProof,
  password: string,
): Promise<Result<null>> {
  const { player } = login;
  if ('password' in proof) {
    const checked = await checkPassword(
      services,
      player,
      player.hasPaymentPassword ? 'payment' : 'login',
      proof.password,
    );
    if (!checked.ok) return checked;
  }
  const change = { paymentPasswordHash: await hashPassword(password) };
  const saved = await whileLoggedIn(services.db, login, async (tx) => {
    if (
      'verification' in proof &&
      (await spendVerification(tx, proof.verification, 'payment-password'))?.playerId !== player.id
    )
      return refuse('code-expired');
    if (player.hasPaymentPassword) await saveChange(services, tx, login, change, 'payment-password-changed');
    else await tx.update(players).set(change).where(eq(players.id, player.id));
    return accept(null);
  });
  if (saved.ok) await services.limits.reset('wrong-passwords-per-player', `payment:${player.id}`);
  return saved;
}

/** For a player who is logged in. Tries are limited, so that a borrowed phone cannot be used to guess. */
export async function checkPassword(
  { db, limits }: Services,
  player: Player,
  which: 'login' | 'payment',
  password: string,
): Promise<Result<null>> {
  const { passwordHash, paymentPasswordHash } = await profileOf(db, player.id);
  const stored = which === 'login' ? passwordHash : paymentPasswordHash;
  if (!stored) return refuse('payment-password-unset');
  const refusal = !player.isTest && (await limits.take('wrong-passwords-per-player', `${which}:${player.id}`));
  if (refusal) return refusal;
  if (!(await passwordMatches(password, stored)))
    return refuse(which === 'login' ? 'password-wrong' : 'payment-password-wrong');
  await limits.reset('wrong-passwords-per-player', `${which}:${player.id}`);
  return accept(null);
}

/** Sends a code to the new number, and gives the token for `finishMobileChange`. */
export async function startMobileChange(
  services: Services,
  player: Player,
  { mobile, password }: { mobile: Contact; password: string },
  origin: Origin,
): Promise<Result<string>> {
  if (mobile.address === player.mobile) return refuse('mobile-same');
  const checked = await checkPassword(services, player, 'login', password);
  return checked.ok
    ? sendCode(services, { ...mobile, purpose: 'mobile', country: player.country, playerId: player.id }, origin)
    : checked;
}

/** The old number or address is told, in case this was not its owner. */
export function finishMobileChange(services: Services, login: LoggedIn, token: string): Promise<Result<null>> {
  const { player } = login;
  return whileLoggedIn(services.db, login, async (tx) => {
    const verified = await spendVerification(tx, token, 'mobile');
    if (verified?.playerId !== player.id) return refuse('code-expired');
    // The old number would be free to register again.
    if (player.mobile && (await services.ports.isOnBreak(tx, player.id, services.clock.now())))
      return refuse('mobile-on-break');
    await advisoryLock(tx, `mobile:${verified.address}`);
    if (await findByContact(tx, player.country, verified)) return refuse('mobile-taken');
    await saveChange(services, tx, login, { mobile: verified.address }, 'mobile-changed');
    await queueText(services, tx, contactOf(player), {
      name: 'mobileChanged',
      language: player.language,
      country: player.country,
      values: { ending: verified.address.slice(-3) },
    });
    return accept(null);
  });
}

/** Locks the account for a change. A login that another change has just ended cannot undo that change with its own. */
function whileLoggedIn(
  db: Db,
  { player, session }: LoggedIn,
  change: (tx: Tx) => Promise<Result<null>>,
): Promise<Result<null>> {
  return refusableTransaction(db, async (tx) => {
    await lockProfile(tx, player.id, 'no key update');
    return (await hasEnded(tx, session)) ? refuse('login-expired') : change(tx);
  });
}

/** Nothing from before a change is of use after it: no code, and no login but the one that made it. */
async function saveChange(
  services: Services,
  tx: Tx,
  { player: { id: playerId }, session }: { player: { id: number }; session?: Session },
  change: Partial<PlayerRow>,
  kind: CredentialChange,
): Promise<void> {
  await tx
    .update(players)
    .set({ ...change, credentialsChangedAt: services.clock.now() })
    .where(eq(players.id, playerId));
  await endOtherSessions(services, tx, playerId, { kept: session, cause: kind });
  await tx.delete(verifications).where(eq(verifications.playerId, playerId));
  await recordFacts(services, tx, [{ playerId, key: `${kind}:${readableCode(12)}`, content: { kind } }]);
}
