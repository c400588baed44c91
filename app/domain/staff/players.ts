import { desc, eq, sql } from 'drizzle-orm';
import { refusableTransaction, containing, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { parseContact } from '~/rules/contact';
import { COUNTRY_CODES } from '~/rules/countries';
import type { Page, Paging } from '~/lib/lists';
import { accept, refuse, type Result } from '~/rules/refusal';
import { recordFacts } from '../facts';
import type { IdentityCheck } from '../identity/checks';
import { identityChecks } from '../identity/tables';
import type { PlayerRow } from '../players/accounts';
import { isOpenAccount } from '../players/controls';
import { players } from '../players/tables';
import type { Services } from '../services';
import { playerNotes } from './tables';

/** By any spelling of a number or address, a player's or ticket's number, a payment's reference, or the start of a name. */
export function findPlayers(db: Db, typed: string, paging: Paging): Promise<Page<PlayerRow>> {
  const byContact = COUNTRY_CODES.flatMap((country) => {
    const contact = parseContact(typed, country);
    return contact.ok
      ? [
          sql`select id from players where country = ${country}
            and ${contact.value.channel === 'sms' ? players.mobile : players.email} = ${contact.value.address}`,
        ]
      : [];
  });
  const id = Number(/^#?(\d{1,15})$/.exec(typed)?.[1] ?? 0);
  const name = containing(typed.toLowerCase()).slice(1);
  const ways = [
    ...byContact,
    sql`select ${id}::bigint`,
    sql`select player_id from tickets where id = ${id}`,
    sql`select player_id from payments where reference = ${typed.toLowerCase()} or receipt = ${typed.toUpperCase()}`,
    sql`select id from players where lower(first_name || ' ' || last_name) like ${name} or lower(last_name) like ${name}`,
  ];
  const wanted = typed ? sql`${players.id} in (${sql.join(ways, sql` union `)})` : undefined;
  return paged(db.select().from(players).where(wanted).orderBy(desc(players.id)), paging);
}

export async function findPlayer(db: Db, id: number): Promise<PlayerRow | undefined> {
  return (await db.select().from(players).where(eq(players.id, id)))[0];
}

export async function addNote(
  { db, clock }: Services,
  playerId: number,
  note: string,
  by: string,
): Promise<Result<null>> {
  if (!(await db.$count(players, isOpenAccount(playerId)))) return refuse('account-closed');
  await db.insert(playerNotes).values({ playerId, note, by, at: clock.now() });
  return accept(null);
}

export function notesOn(db: Db, playerId: number): Promise<(typeof playerNotes.$inferSelect)[]> {
  return db
    .select()
    .from(playerNotes)
    .where(eq(playerNotes.playerId, playerId))
    .orderBy(desc(playerNotes.id))
    .limit(50);
}

export function identityChecksOf(db: Db, playerId: number): Promise<IdentityCheck[]> {
  return db
    .select()
    .from(identityChecks)
    .where(eq(identityChecks.playerId, playerId))
    .orderBy(desc(identityChecks.id))
    .limit(20);
}

export function messagePlayer(
  services: Services,
  playerId: number,
  requestId: string,
  text: string,
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    if (!(await tx.$count(players, isOpenAccount(playerId)))) return refuse('account-closed');
    await recordFacts(services, tx, [
      { playerId, key: `staff:${requestId}`, content: { kind: 'staff-message', text } },
    ]);
    return accept(null);
  });
}
