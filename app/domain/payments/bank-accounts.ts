import { and, eq } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Bank, PayoutDestination } from '~/providers/payments/provider';
import { maskNumber, passesNubanCheck } from '~/rules/banking';
import { formatAddress } from '~/rules/contact';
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

/** Somewhere that the player's money may go. */
export interface Payee {
  /** `mobile`, or a bank account's id. */
  key: string;
  label: string;
  destination: PayoutDestination;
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

/** The verified number in Kenya, and accounts in the verified name. */
export async function payeesOf(services: Services, db: Db, { id, country, mobile }: Player): Promise<Payee[]> {
  const banks = (await bankAccountsOf(services, db, id))
    .filter(({ awaitsStaff }) => !awaitsStaff)
    .map(({ id: key, bankCode, bankName, number, holder }): Payee => ({
      key: String(key),
      label: `${bankName} ${maskNumber(number)}`,
      destination: { kind: 'bank', bankCode, bankName, number, name: holder },
    }));
  if (country !== 'ke' || !mobile) return banks;
  return [
    { key: 'mobile', label: `M-Pesa ${formatAddress(mobile)}`, destination: { kind: 'mobile', number: mobile } },
    ...banks,
  ];
}

export function listBanks({ providers, log }: Services, country: Country): Promise<Result<Bank[]>> {
  return providers.banks[country].list().then(accept, (err: unknown) => {
    log.error({ err }, 'The list of banks could not be read');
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
    const { holderOf } = services.providers.banks[country];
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

/** A withdrawal keeps its own copy of its destination, so one that is under way is not affected. */
export async function removeBankAccount(db: Db, playerId: number, id: number): Promise<Result<null>> {
  const removed = await db
    .delete(bankAccounts)
    .where(and(eq(bankAccounts.playerId, playerId), eq(bankAccounts.id, id)))
    .returning();
  return removed.length > 0 ? accept(null) : refuse('not-found');
}
