import { and, eq, gt } from 'drizzle-orm';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { ruleChanges, type SettingChange } from './tables';
import { differences } from '~/lib/patch';

/** Only what was edited is stored, so that a planned change undoes no other. */
export async function changeSettings(
  { db, clock, house }: Services,
  plan: Pick<SettingChange, 'country' | 'change' | 'by'> & { startsAt?: Date },
): Promise<Result<null>> {
  if (plan.startsAt && plan.startsAt <= clock.now()) return refuse('time-past');
  const startsAt = plan.startsAt ?? clock.now();
  const edited = differences(house[plan.country], plan.change);
  // A form that is sent unedited, for later, means "as it is today": that is how planned maintenance is ended.
  const change = Object.keys(edited).length > 0 ? edited : differences(house.at(plan.country, startsAt), plan.change);
  if (Object.keys(change).length === 0) return refuse('nothing-changed');
  await db.insert(ruleChanges).values({ ...plan, change, startsAt });
  return accept(null);
}

export async function cancelSettingChange({ db, clock }: Services, id: number): Promise<Result<null>> {
  const cancelled = await db
    .delete(ruleChanges)
    .where(and(eq(ruleChanges.id, id), gt(ruleChanges.startsAt, clock.now())))
    .returning();
  return cancelled.length > 0 ? accept(null) : refuse('already-decided');
}

/** Traders may make, see and cancel this kind of change. */
export function isStop({ change }: SettingChange): boolean {
  return 'stopped' in change;
}
