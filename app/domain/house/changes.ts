import { and, eq, gt } from 'drizzle-orm';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { ruleChanges, type RuleChange } from './tables';

/** Every process has it within a second of its start. */
export async function changeRules(
  { db, clock }: Services,
  change: Pick<RuleChange, 'country' | 'change' | 'by'> & { startsAt?: Date },
): Promise<Result<null>> {
  if (change.startsAt && change.startsAt <= clock.now()) return refuse('time-past');
  await db.insert(ruleChanges).values({ ...change, startsAt: change.startsAt ?? clock.now() });
  return accept(null);
}

export async function cancelRuleChange({ db, clock }: Services, id: number): Promise<Result<null>> {
  const cancelled = await db
    .delete(ruleChanges)
    .where(and(eq(ruleChanges.id, id), gt(ruleChanges.startsAt, clock.now())))
    .returning();
  return cancelled.length > 0 ? accept(null) : refuse('already-decided');
}
