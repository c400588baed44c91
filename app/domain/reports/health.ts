import { sql } from 'drizzle-orm';
import { rowsOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { readStoredValue, storeValue } from '~/platform/stored-values';
import type { Country } from '~/rules/countries';
import { HOUR, later, SECOND } from '~/rules/time';
import { audit, type Audit } from '../audit';
import type { Services } from '../services';

export interface LastAudit {
  at: string;
  problems: string[];
}

export async function runAudit({ db, clock, log }: Services): Promise<Audit> {
  const findings = await audit(db);
  await storeValue(db, 'last-audit', {
    at: clock.now().toISOString(),
    problems: findings.problems.slice(0, 10),
  } satisfies LastAudit);
  if (!findings.ok) log.error({ err: findings.problems[0] }, 'The audit failed');
  return findings;
}

export function lastAudit(db: Db): Promise<LastAudit | undefined> {
  return readStoredValue<LastAudit>(db, 'last-audit');
}

/** Each source's unfinished matches. It is read from all of them, so it is kept for a while. */
export function feedHealth({
  db,
  clock,
  cache,
}: Services): Promise<{ source: string; matches: number; stale: number; changedAt: string }[]> {
  const query = sql`select source, count(*) as matches, count(*) filter (where priced_until < ${clock.now().toISOString()}::timestamptz) as stale,
    to_json(max(changed_at)) as "changedAt" from matches where status <> 'finished' group by 1 order by 1`;
  return cache.get('feed health', 10 * SECOND, () => rowsOf(db, query));
}

/** Each provider's payments of the last hour. */
export function providerHealth(
  { db, clock }: Services,
  country: Country,
): Promise<{ provider: string; paid: number; pending: number; failed: number }[]> {
  return rowsOf(
    db,
    sql`select provider, count(*) filter (where status = 'paid') as paid, count(*) filter (where status = 'pending') as pending,
      count(*) filter (where status = 'failed') as failed
      from payments where country = ${country} and created_at > ${later(clock.now(), -HOUR).toISOString()}::timestamptz group by 1 order by 1`,
  );
}
