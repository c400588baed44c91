import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Player } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';

/** A condition on `players`. Test, locked and closed accounts are given nothing, nor is any account of a person on a break. */
export function canBeRewarded(now: Date): SQL {
  return sql`(not players.is_test and players.locked_as is null and not exists (
    select from players own join protections on protections.player_id = own.id
    where (own.id = players.id or own.person_key = players.person_key) and break_until > ${now.toISOString()}::timestamptz))`;
}

export async function takesPart({ clock }: Services, db: Db, { id, isTest }: Player): Promise<boolean> {
  return !isTest && (await db.$count(players, and(eq(players.id, id), canBeRewarded(clock.now())))) > 0;
}
