import { prepared, type Slots } from '~/platform/database/prepared';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Db, Tx } from '~/platform/database/types';
import type { Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import type { Language } from '~/rules/languages';
import { present } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import type { Services } from '../services';
import { players } from './tables';

/** Who is acting. */
export interface Player {
  id: number;
  country: Country;
  /** The mobile number, or else the e-mail address. */
  login: string;
  mobile: string | null;
  email: string | null;
  name: string | null;
  hasPaymentPassword: boolean;
  verified: boolean;
  isTest: boolean;
  language: Language;
  stakeLimit: Minor | null;
}

export type PlayerRow = typeof players.$inferSelect;

export function asPlayer(row: PlayerRow): Player {
  const { id, country, mobile, email, firstName, lastName, isTest, language, stakeLimit } = row;
  return {
    id,
    country,
    mobile,
    email,
    isTest,
    language,
    stakeLimit,
    login: present(mobile ?? email, 'a mobile number or an e-mail address'),
    name: firstName && `${firstName} ${lastName}`,
    hasPaymentPassword: row.paymentPasswordHash !== null,
    verified: row.verifiedAt !== null,
  };
}

/** Where the player's codes are sent. */
export function contactOf({ mobile, login }: Player): Contact {
  return { channel: mobile ? 'sms' : 'email', address: login };
}

export function contactColumn({ channel, address }: Contact): { mobile: string } | { email: string } {
  return channel === 'sms' ? { mobile: address } : { email: address };
}

/** Opens accounts with their wallets. One whose number or address is taken is left out. */
export async function createPlayers(
  { ports }: Services,
  tx: Tx,
  accounts: (typeof players.$inferInsert)[],
): Promise<Player[]> {
  const created = (await tx.insert(players).values(accounts).onConflictDoNothing().returning()).map(asPlayer);
  await ports.openWallets(tx, created);
  return created;
}

export function findByContact(db: Db, country: Country, { channel, address }: Contact): Promise<PlayerRow | undefined> {
  return findOne(
    db,
    and(eq(players.country, country), eq(channel === 'sms' ? players.mobile : players.email, address)),
  );
}

const findById = prepared((db, { playerId }: Slots<'playerId'>) =>
  db.select().from(players).where(eq(players.id, playerId)),
);

export async function profileOf(db: Db, playerId: number): Promise<PlayerRow> {
  return present((await findById(db, { playerId }))[0], `player ${playerId}`);
}

/**
 * A change of passwords or number takes the `no key update` lock, and what must not outlive such a change takes `share`.
 * Each then happens wholly before the other. Take it after the wallet's lock, and before writing for the player.
 */
export async function lockProfile(tx: Tx, playerId: number, strength: 'share' | 'no key update'): Promise<PlayerRow> {
  const [row] = await tx.select().from(players).where(eq(players.id, playerId)).for(strength);
  return present(row, `player ${playerId}`);
}

export async function rememberLanguage(db: Db, player: Player, language: Language): Promise<void> {
  if (player.language === language) return;
  await db.update(players).set({ language }).where(eq(players.id, player.id));
  player.language = language;
}

async function findOne(db: Db, condition: SQL | undefined): Promise<PlayerRow | undefined> {
  const [row] = await db.select().from(players).where(condition);
  return row;
}
