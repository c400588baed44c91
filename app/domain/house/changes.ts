import { and, eq, gt } from 'drizzle-orm';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { ruleChanges, type RuleChange } from './tables';
import { differences } from '~/rules/patch';

/** Only what was edited is stored, so that a planned change undoes no other. */
export async function changeRules(
  { db, clock, rules }: Services,
  plan: Pick<RuleChange, 'country' | 'change' | 'by'> & { startsAt?: Date },
): Promise<Result<null>> {
  if (plan.startsAt && plan.startsAt <= clock.now()) return refuse('time-past');
  const startsAt = plan.startsAt ?? clock.now();
  const edited = differences(rules[plan.country], plan.change);
  // A form that is sent unedited, for later, means "as it is today": that is how planned maintenance is ended.
  const change = Object.keys(edited).length > 0 ? edited : differences(rules.at(plan.country, startsAt), plan.change);
  if (Object.keys(change).length === 0) return refuse('nothing-changed');
  await db.insert(ruleChanges).values({ ...plan, change, startsAt });
  return accept(null);
}

export async function cancelRuleChange({ db, clock }: Services, id: number): Promise<Result<null>> {
  const cancelled = await db
    .delete(ruleChanges)
    .where(and(eq(ruleChanges.id, id), gt(ruleChanges.startsAt, clock.now())))
    .returning();
  return cancelled.length > 0 ? accept(null) : refuse('already-decided');
}

/** Traders may make, see and cancel this kind of change. */
export function isStop({ change }: RuleChange): boolean {
  return 'stopped' in change;
}
