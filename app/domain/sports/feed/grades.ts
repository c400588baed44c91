import { sql } from 'drizzle-orm';
import { jsonRows, isAnyOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import { judge } from '~/rules/markets/grading';
import type { Services } from '../../services';
import { readMarkets } from '../offer';
import { outcomes, type Match } from '../tables';

/** The fact that outcomes of these matches have been graded, or graded again. Betting reacts to it. */
export const OUTCOMES_GRADED: Job<{ matchIds: number[] }> = { name: 'outcomes-graded' };

export async function gradeOutcomes({ jobs }: Services, tx: Tx, finished: readonly Match[]): Promise<void> {
  const marketsByMatch = await readMarkets(
    tx,
    finished.map(({ id }) => id),
  );
  const verdicts = finished.flatMap(({ id: matchId, result }) =>
    (marketsByMatch.get(matchId) ?? []).flatMap(({ type, line, outcomes: all }) =>
      all.map(({ id, key }) => ({ id, grade: null, deadHeat: 1, ...(result && judge({ type, line, key }, result)) })),
    ),
  );
  if (verdicts.length === 0) return;

  await tx.execute(sql`
    update ${outcomes} set grade = given.grade, dead_heat = given."deadHeat"
    from ${jsonRows(verdicts, 'id bigint, grade text, "deadHeat" int')}
    where ${outcomes.id} = given.id and ${isAnyOf(
      outcomes.id,
      verdicts.map(({ id }) => id),
    )}`);
  await jobs.send(tx, OUTCOMES_GRADED, { matchIds: [...marketsByMatch.keys()] });
}
