import { eq } from 'drizzle-orm';
import { checkAge } from '~/rules/age';
import { accept, refuse, type Result } from '~/rules/refusal';
import { PROFILES } from '~/rules/country-profiles';
import { localDay } from '~/rules/time';
import type { Services } from '../services';
import { profileOf, type Player, type PlayerRow } from './accounts';
import { players } from './tables';

export type ProfileChange = Partial<
  Pick<PlayerRow, 'nickname' | 'gender' | 'region' | 'address' | 'birthDate' | 'showsWins'>
>;

/** What is left out stays as it is. The identity check fixes the date of birth. */
export async function updateProfile(
  { db, clock }: Services,
  player: Player,
  change: ProfileChange,
): Promise<Result<null>> {
  const { region, birthDate } = change;
  if (region && !PROFILES[player.country].regions.names.includes(region)) return refuse('not-in-list');
  if (birthDate && birthDate !== (await profileOf(db, player.id)).birthDate) {
    const allowed = player.verified
      ? refuse('birth-date-fixed')
      : checkAge(birthDate, localDay(clock.now(), player.country));
    if (!allowed.ok) return allowed;
  }
  if (Object.values(change).some((value) => value !== undefined))
    await db.update(players).set(change).where(eq(players.id, player.id));
  return accept(null);
}
