import { and, desc, eq, isNull } from 'drizzle-orm';
import { paged, refusableTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import { waitBriefly } from '~/platform/wait';
import { madeUpEmail } from '~/providers/payments/made-up-email';
import { FAILING_ENDING } from '~/providers/sandbox/books';
import { present, type Page, type Paging } from '~/lib/lists';
import { PROFILES } from '~/rules/country-profiles';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later } from '~/rules/time';
import { recordFacts } from '../facts';
import { lockProfile, profileOf, type Player, type PlayerRow } from '../players/accounts';
import { players } from '../players/tables';
import { markVerified } from '../players/verified';
import type { Services } from '../services';
import { findBank, type AccountDetails } from './bank-accounts';
import { bankAccounts, identityChecks } from './tables';

/** If no verdict has come by then, the player may send their details again. */
const PATIENCE_MS = HOUR;

export type IdentityCheck = typeof identityChecks.$inferSelect;
export type IdentityState = 'none' | 'pending' | 'overdue' | 'failed' | 'passed';

export interface Identity {
  firstName: string;
  lastName: string;
  /** Of the paper that the country's profile names. */
  idNumber: string;
  /** The player's own, where a bank makes the check. */
  account?: AccountDetails;
}

export async function identityState({ db, clock }: Services, playerId: number): Promise<IdentityState> {
  if ((await profileOf(db, playerId)).verifiedAt) return 'passed';
  const [latest] = await db
    .select()
    .from(identityChecks)
    .where(eq(identityChecks.playerId, playerId))
    .orderBy(desc(identityChecks.id))
    .limit(1);
  if (!latest) return 'none';
  const isOverdue =
    latest.status === 'pending' && latest.caseId !== null && later(latest.createdAt, PATIENCE_MS) < clock.now();
  return isOverdue ? 'overdue' : latest.status;
}

/** A bank checks it, or staff do, as the country's profile says. The sandbox passes at once what staff would check. */
export async function submitIdentity(
  services: Services,
  player: Player,
  identity: Identity,
): Promise<Result<IdentityState>> {
  const state = await identityState(services, player.id);
  if (state === 'passed' || state === 'pending')
    return refuse(state === 'passed' ? 'identity-done' : 'identity-pending');
  const refusal = await services.limits.take('identity-checks-per-player', String(player.id));
  if (refusal) return refusal;

  if (PROFILES[player.country].identity.checkedBy === 'bank') {
    const sent = await askBank(services, player, identity);
    if (!sent.ok) return sent;
    await waitBriefly(async () => (await identityState(services, player.id)) !== 'pending');
  } else {
    const { id } = await recordCheck(services, player, identity);
    if (services.settings.MODE === 'sandbox' && !identity.idNumber.endsWith(FAILING_ENDING))
      await decideIdentity(services, id, true);
  }
  return accept(await identityState(services, player.id));
}

export function identitiesForStaff(db: Db, paging: Paging): Promise<Page<{ check: IdentityCheck; player: PlayerRow }>> {
  const waiting = db
    .select({ check: identityChecks, player: players })
    .from(identityChecks)
    .innerJoin(players, eq(players.id, identityChecks.playerId))
    .where(and(eq(identityChecks.status, 'pending'), isNull(identityChecks.caseId)))
    .orderBy(identityChecks.id);
  return paged(waiting, paging);
}

export async function takeBvnVerdict(services: Services, caseId: string, passed: boolean): Promise<void> {
  const [check] = await services.db
    .select()
    .from(identityChecks)
    .where(and(eq(identityChecks.caseId, caseId), eq(identityChecks.status, 'pending')))
    .orderBy(desc(identityChecks.id));
  if (check) await decideIdentity(services, check.id, passed);
}

/** Passing fixes the player's names, and with them where their money may go. The first verdict stands. */
export function decideIdentity(
  services: Services,
  id: number,
  passed: boolean,
  decidedBy?: string,
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const [check] = await tx
      .update(identityChecks)
      .set({ status: passed ? 'passed' : 'failed', decidedBy })
      .where(and(eq(identityChecks.id, id), eq(identityChecks.status, 'pending')))
      .returning();
    if (!check) return refuse('already-decided');
    const { playerId, firstName, lastName, bank } = check;
    const player = await lockProfile(tx, playerId, 'no key update');
    if (player.verifiedAt) return accept(null);

    if (passed) await markVerified(services, tx, player, check);
    if (passed && bank) await tx.insert(bankAccounts).values({ ...bank, playerId, holder: `${firstName} ${lastName}` });
    await recordFacts(services, tx, [
      { playerId, key: `identity:${id}`, content: { kind: passed ? 'identity-passed' : 'identity-failed' } },
    ]);
    return accept(null);
  });
}

async function askBank(services: Services, player: Player, identity: Identity): Promise<Result<null>> {
  const { firstName, lastName, idNumber: bvn, account: { bankCode, number } = { bankCode: '', number: '' } } = identity;
  const bank = await findBank(services, player.country, bankCode);
  if (!bank.ok) return bank;

  const unreachable = (err: unknown): null => {
    services.log.error({ err }, 'A BVN could not be sent for checking');
    return null;
  };
  const checker = services.providers.methodsIn[player.country].find((method) => method.bvn)?.bvn;
  if (!checker) return refuse('bank-unavailable');
  const caseId = await checker
    .openCase(madeUpEmail(services.settings.PUBLIC_URL, `check-${readableCode(12).toLowerCase()}`))
    .catch(unreachable);
  if (!caseId) return refuse('bank-unavailable');
  // Recorded first, because the verdict can outrun the reply.
  const { id } = await recordCheck(services, player, identity, {
    caseId,
    bank: { bankCode, bankName: bank.value.name, sealedNumber: services.secrets.seal(number) },
  });
  const answer = await checker
    .submit(caseId, { bvn, firstName, lastName, bankCode, accountNumber: number })
    .catch(unreachable);
  if (answer === 'accepted') return accept(null);
  await services.db.delete(identityChecks).where(and(eq(identityChecks.id, id), eq(identityChecks.status, 'pending')));
  return refuse(answer ? 'bvn-declined' : 'bank-unavailable');
}

async function recordCheck(
  { db, clock, secrets }: Services,
  player: Player,
  { firstName, lastName, idNumber }: Identity,
  more: Partial<Pick<IdentityCheck, 'caseId' | 'bank'>> = {},
): Promise<IdentityCheck> {
  const [check] = await db
    .insert(identityChecks)
    .values({
      ...more,
      playerId: player.id,
      firstName,
      lastName,
      sealedIdNumber: secrets.seal(idNumber),
      createdAt: clock.now(),
    })
    .returning();
  return present(check, 'the check');
}
