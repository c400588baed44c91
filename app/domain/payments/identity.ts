import { and, desc, eq, isNull } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import { readableCode } from '~/platform/secrets';
import { waitBriefly } from '~/platform/wait';
import { FAILING_ENDING } from '~/providers/sandbox/books';
import { present } from '~/lib/lists';
import { accept, refuse, type Result } from '~/rules/refusal';
import { HOUR, later } from '~/rules/time';
import { recordFacts } from '../facts';
import { profileOf, type Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { findBank, type AccountDetails } from './bank-accounts';
import { madeUpEmail } from './deposits';
import { bankAccounts, identityChecks } from './tables';

/** If no verdict has come by then, the player may send their details again. */
const PATIENCE_MS = HOUR;

export type IdentityCheck = typeof identityChecks.$inferSelect;
export type IdentityState = 'none' | 'pending' | 'overdue' | 'failed' | 'passed';

export interface Identity {
  firstName: string;
  lastName: string;
  /** The BVN in Nigeria; the national ID number in Kenya. */
  idNumber: string;
  /** In Nigeria, an account that belongs to the BVN. */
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

/** Paystack checks a Nigerian's BVN. Staff check a Kenyan's ID, which the sandbox passes at once. */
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

  if (player.country === 'ng') {
    const sent = await askPaystack(services, player, identity);
    if (!sent.ok) return sent;
    await waitBriefly(async () => (await identityState(services, player.id)) !== 'pending');
  } else {
    const { id } = await recordCheck(services, player, identity);
    if (services.settings.MODE === 'sandbox' && !identity.idNumber.endsWith(FAILING_ENDING))
      await decideIdentity(services, id, true);
  }
  return accept(await identityState(services, player.id));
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
    const { playerId, firstName, lastName, sealedIdNumber, bank } = check;
    const isUnverified = and(eq(players.id, playerId), isNull(players.verifiedAt));
    const [player] = await tx.select().from(players).where(isUnverified).for('no key update');
    if (!player) return accept(null);

    const personKey = services.secrets.fingerprint('person', player.country + services.secrets.unseal(sealedIdNumber));
    if (passed)
      await tx
        .update(players)
        .set({ firstName, lastName, sealedIdNumber, personKey, verifiedAt: services.clock.now() })
        .where(isUnverified);
    if (passed && bank) await tx.insert(bankAccounts).values({ ...bank, playerId, holder: `${firstName} ${lastName}` });
    await recordFacts(services, tx, [
      { playerId, key: `identity:${id}`, content: { kind: passed ? 'identity-passed' : 'identity-failed' } },
    ]);
    return accept(null);
  });
}

async function askPaystack(services: Services, player: Player, identity: Identity): Promise<Result<null>> {
  const { firstName, lastName, idNumber: bvn, account: { bankCode, number } = { bankCode: '', number: '' } } = identity;
  const bank = await findBank(services, 'ng', bankCode);
  if (!bank.ok) return bank;

  const unreachable = (err: unknown): null => {
    services.log.error({ err }, 'A BVN could not be sent for checking');
    return null;
  };
  const caseId = await services.providers.bvn
    .openCase(madeUpEmail(services, `check-${readableCode(12).toLowerCase()}`))
    .catch(unreachable);
  if (!caseId) return refuse('bank-unavailable');
  // Recorded first, because the verdict can outrun the reply.
  const { id } = await recordCheck(services, player, identity, {
    caseId,
    bank: { bankCode, bankName: bank.value.name, sealedNumber: services.secrets.seal(number) },
  });
  const answer = await services.providers.bvn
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
