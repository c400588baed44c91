import { and, desc, eq } from 'drizzle-orm';
import { attempt, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Page, Paging } from '~/rules/lists';
import type { Result } from '~/rules/refusal';
import type { Services } from '../services';
import { staffLog, type LogEntry } from './tables';

export interface Deed {
  by: string;
  what: string;
  subject: string;
  why: string;
  /** Reads what is being changed, before and after. */
  state?: (db: Db) => Promise<unknown>;
  /** Logged as the states before and after, where there is none to read. */
  before?: unknown;
  given?: unknown;
}

/** Does a member of staff's work and logs it, in one transaction. The work must use the services that it is given. */
export function logged<Value>(
  services: Services,
  { state, given, ...deed }: Deed,
  work: (services: Services) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return attempt(services.db, async (tx) => {
    const before = state ? await state(tx) : deed.before;
    const result = await work({ ...services, db: tx });
    if (result.ok)
      await tx
        .insert(staffLog)
        .values({ ...deed, at: services.clock.now(), before, after: state ? await state(tx) : given });
    return result;
  });
}

export function readLog(
  db: Db,
  { by, subject }: { by?: string; subject?: string },
  paging: Paging,
): Promise<Page<LogEntry>> {
  const wanted = and(by ? eq(staffLog.by, by) : undefined, subject ? eq(staffLog.subject, subject) : undefined);
  return paged(db.select().from(staffLog).where(wanted).orderBy(desc(staffLog.id)), paging);
}
