import { sql } from 'drizzle-orm';
import { jsonRows, isAnyOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import type { Settlement } from '~/providers/feeds/feed';
import type { Grade } from '~/rules/markets/definition';
import { judge } from '~/rules/markets/grading';
import type { Services } from '../../services';
import { readMarkets } from '../offer';
import { outcomes, type Match } from '../tables';

/** Outcomes of these matches have been graded, or graded again. Betting reacts to it. */
export const OUTCOMES_GRADED: Job<{ matchIds: number[] }> = { name: 'outcomes-graded', isUrgent: true };

export async function gradeOutcomes(services: Services, tx: Tx, finished: readonly Match[]): Promise<void> {
  const marketsByMatch = await readMarkets(
    tx,
    finished.map(({ id }) => id),
  );
  const verdicts = finished.flatMap(({ id: matchId, result }) =>
    (marketsByMatch.get(matchId) ?? []).flatMap(({ type, line, outcomes: all }) =>
      all.map(({ id, key }) => ({ id, grade: null, deadHeat: 1, ...(result && judge({ type, line, key }, result)) })),
    ),
  );
  await saveGrades(services, tx, verdicts, [...marketsByMatch.keys()]);
}

/** Takes a feed's word on the outcomes that its result leaves open. It overrules neither a score nor staff. */
export async function takeSettlements(
  services: Services,
  tx: Tx,
  reports: readonly { match: Match; settlements: readonly Settlement[] }[],
): Promise<void> {
  for (const { match, settlements } of reports) {
    const { result } = match;
    if (!result || match.resultByStaff || match.proposedResult) continue;
    const stored = (await readMarkets(tx, [match.id])).get(match.id) ?? [];
    const verdicts = settlements.flatMap(({ type, line, key, grade }) => {
      const market = stored.find((each) => each.type === type && each.line === line);
      const outcome = market?.outcomes.find((each) => each.key === key);
      const isNews = outcome && outcome.grade !== grade && !judge({ type, line, key }, result);
      return isNews ? [{ id: outcome.id, grade, deadHeat: 1 }] : [];
    });
    await saveGrades(services, tx, verdicts, [match.id]);
  }
}

async function saveGrades(
  { jobs }: Services,
  tx: Tx,
  verdicts: readonly { id: number; grade: Grade | null; deadHeat: number }[],
  matchIds: number[],
): Promise<void> {
  if (verdicts.length === 0) return;

  await tx.execute(sql`
    update ${outcomes} set grade = given.grade, dead_heat = given."deadHeat"
    from ${jsonRows(verdicts, 'id bigint, grade text, "deadHeat" int')}
    where ${outcomes.id} = given.id and ${isAnyOf(
      outcomes.id,
      verdicts.map(({ id }) => id),
    )}`);
  await jobs.send(tx, OUTCOMES_GRADED, { matchIds });
}
