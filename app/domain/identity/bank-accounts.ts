import { and, eq } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import type { Bank, BankDirectory } from '~/providers/payments/provider';
import { passesNubanCheck } from '~/rules/banking';
import type { Country } from '~/rules/countries';
import { present } from '~/lib/lists';
import { compareNames } from '~/rules/names';
import { accept, refuse, type Result } from '~/rules/refusal';
import { profileOf, type Player } from '../players/accounts';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { bankAccounts } from './tables';

const MOST_ACCOUNTS = 5;
export const PALMPAY = '999991';

export interface AccountDetails {
  bankCode: string;
  number: string;
}

export interface BankAccount extends AccountDetails {
  id: number;
  bankName: string;
  /** While the account awaits staff this may be someone else's name, and is not for the player's eyes. */
  holder: string;
  awaitsStaff: boolean;
}

export async function bankAccountsOf({ secrets }: Services, db: Db, playerId: number): Promise<BankAccount[]> {
  const rows = await db.select().from(bankAccounts).where(eq(bankAccounts.playerId, playerId)).orderBy(bankAccounts.id);
  return rows.map(({ id, bankCode, bankName, holder, awaitsStaff, sealedNumber }) => ({
    id,
    bankCode,
    bankName,
    holder,
    awaitsStaff,
    number: secrets.unseal(sealedNumber),
  }));
}

/** That of the first of the country's methods that has one. */
function directoryOf({ providers }: Services, country: Country): BankDirectory | undefined {
  return providers.methodsIn[country].find(({ banks }) => banks)?.banks;
}

export function looksUpHolders(services: Services, country: Country): boolean {
  return directoryOf(services, country)?.holderOf !== undefined;
}

export async function listBanks(services: Services, country: Country): Promise<Result<Bank[]>> {
  const directory = directoryOf(services, country);
  if (!directory) return refuse('bank-unavailable');
  return directory.list().then(accept, (err: unknown) => {
    services.log.error({ err }, 'The list of banks could not be read');
    return refuse('bank-unavailable');
  });
}

export async function findBank(services: Services, country: Country, bankCode: string): Promise<Result<Bank>> {
  const banks = await listBanks(services, country);
  if (!banks.ok) return banks;
  const bank = banks.value.find(({ code }) => code === bankCode);
  return bank ? accept(bank) : refuse('bank-invalid');
}

/** Refuses an account in a stranger's name, and leaves one in a name like the player's to staff. */
export async function lookUpAccount(
  services: Services,
  player: Player,
  account: AccountDetails,
): Promise<Result<Omit<BankAccount, 'id'>>> {
  const { country, verifiedAt, firstName, lastName } = await profileOf(services.db, player.id);
  if (!verifiedAt || !firstName || !lastName) return refuse('identity-required');
  const name = `${firstName} ${lastName}`;
  const bank = await findBank(services, country, account.bankCode);
  if (!bank.ok) return bank;
  const refusal = !player.isTest && (await services.limits.take('look-ups-per-player', String(player.id)));
  if (refusal) return refusal;

  try {
    const { holderOf } = directoryOf(services, country) ?? {};
    const holder = holderOf ? await holderOf(account, name) : name;
    if (holder === null)
      return refuse(
        passesNubanCheck(account.bankCode, account.number) ? 'bank-account-unknown' : 'bank-account-mistyped',
      );
    const match = compareNames({ firstName, lastName }, holder);
    return match === 'other'
      ? refuse('bank-account-name')
      : accept({ ...account, bankName: bank.value.name, holder, awaitsStaff: match === 'near' });
  } catch (err) {
    services.log.error({ err }, 'An account name could not be looked up');
    return refuse('bank-unavailable');
  }
}

/** Adding an account that is already there changes nothing. */
export async function addBankAccount(
  services: Services,
  player: Player,
  details: AccountDetails,
): Promise<Result<BankAccount>> {
  const found = await lookUpAccount(services, player, details);
  if (!found.ok) return found;
  const { number, ...account } = found.value;
  return refusableTransaction(services.db, async (tx) => {
    await lockWallets(tx, [player.id]);
    const saved = await bankAccountsOf(services, tx, player.id);
    const same = saved.find((other) => other.number === number && other.bankCode === account.bankCode);
    if (same) return accept(same);
    if (saved.length >= MOST_ACCOUNTS) return refuse('too-many-bank-accounts', { most: MOST_ACCOUNTS });
    const [row] = await tx
      .insert(bankAccounts)
      .values({ ...account, playerId: player.id, sealedNumber: services.secrets.seal(number) })
      .returning();
    return accept({ ...found.value, id: present(row, 'the account').id });
  });
}

/** With no look-up, for players whom the sandbox makes up. */
export async function giveBankAccount(
  { secrets }: Services,
  tx: Tx,
  owners: readonly Player[],
  { number, ...account }: Omit<BankAccount, 'id' | 'awaitsStaff'>,
): Promise<void> {
  const sealedNumber = secrets.seal(number);
  if (owners.length > 0)
    await tx.insert(bankAccounts).values(owners.map(({ id }) => ({ ...account, sealedNumber, playerId: id })));
}

/** A withdrawal keeps its own copy of its destination, so one that is under way is not affected. */
export async function removeBankAccount(db: Db, playerId: number, id: number): Promise<Result<null>> {
  const removed = await db
    .delete(bankAccounts)
    .where(and(eq(bankAccounts.playerId, playerId), eq(bankAccounts.id, id)))
    .returning();
  return removed.length > 0 ? accept(null) : refuse('not-found');
}
