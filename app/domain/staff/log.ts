import { and, desc, eq, gt, like } from 'drizzle-orm';
import { refusableTransaction, paged, advisoryLock } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { withoutContacts } from '~/platform/scrub';
import { present, type Page, type Paging } from '~/lib/lists';
import { accept, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { staffLog, type LogEntry } from './tables';

interface StaffAction {
  by: string;
  what: string;
  subject: string;
  why: string;
  /** Reads what is being changed, before and after. */
  state?: (db: Db) => Promise<object | undefined>;
  /** Logged with the state afterwards. */
  given?: object | ((db: Db) => Promise<object>);
}

type Work<Value> = (services: Services) => Promise<Result<Value>>;

/** Two digests in hex. */
export interface RequestKey {
  /** The same whoever asks for the same thing, from whichever page. */
  intent: string;
  /** The same only when the same form is sent again. */
  sending: string;
}

export interface Performed {
  entry: LogEntry;
  isRepeat: boolean;
}

/** Does a member of staff's work and logs it, in one transaction. The work must use the services that it is given. */
export function logged<Value>(services: Services, action: StaffAction, work: Work<Value>): Promise<Result<Value>> {
  return inTurn(services, action, async (tx) => {
    const done = await observe({ ...services, db: tx }, action, work);
    if (!done.ok) return done;
    await tx.insert(staffLog).values(done.value.entry);
    return accept(done.value.value);
  });
}

/** The same for a form, whose work gives the page to go to. Under a key that is in the log, nothing is done again. */
export function loggedOnce(
  services: Services,
  { requestKey: { intent, sending }, ...action }: StaffAction & { requestKey: RequestKey },
  work: Work<string | undefined>,
): Promise<Result<Performed>> {
  const requestKey = `${intent}.${sending}`;
  return inTurn(services, action, async (tx): Promise<Result<Performed>> => {
    const [earlier] = await tx.select().from(staffLog).where(eq(staffLog.requestKey, requestKey));
    if (earlier) return accept({ entry: earlier, isRepeat: true });
    const done = await observe({ ...services, db: tx }, action, work);
    if (!done.ok) return done;
    const { entry, value: nextPath } = done.value;
    const [added] = await tx
      .insert(staffLog)
      .values({ ...entry, requestKey, nextPath })
      .returning();
    return accept({ entry: present(added, 'the log entry'), isRepeat: false });
  });
}

/** Work on one subject takes turns, so each piece sees the last one's changes, and logs only its own. */
function inTurn<Value>(
  { db }: Services,
  { subject }: StaffAction,
  work: (tx: Tx) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return refusableTransaction(db, async (tx) => {
    await advisoryLock(tx, `staff:${subject}`);
    return work(tx);
  });
}

async function observe<Value>(
  services: Services,
  { state, given, ...action }: StaffAction,
  work: Work<Value>,
): Promise<Result<{ value: Value; entry: typeof staffLog.$inferInsert }>> {
  const before = await state?.(services.db);
  const result = await work(services);
  if (!result.ok) return result;
  const besides = typeof given === 'function' ? ((await given(services.db)) as object) : given;
  const after = (state ?? besides) && { ...(await state?.(services.db)), ...besides };
  const why = withoutContacts(action.why);
  return accept({ value: result.value, entry: { ...action, why, at: services.clock.now(), before, after } });
}

export async function findLogEntry(db: Db, id: number): Promise<LogEntry | undefined> {
  return (await db.select().from(staffLog).where(eq(staffLog.id, id)))[0];
}

export async function latestLogEntry(db: Db, subject: string, what: string): Promise<LogEntry | undefined> {
  const wanted = and(eq(staffLog.subject, subject), eq(staffLog.what, what));
  return (await db.select().from(staffLog).where(wanted).orderBy(desc(staffLog.id)).limit(1))[0];
}

export async function latestAskingFor(
  db: Db,
  subject: string,
  intent: RequestKey['intent'],
  since: Date,
): Promise<LogEntry | undefined> {
  const wanted = and(eq(staffLog.subject, subject), gt(staffLog.at, since), like(staffLog.requestKey, `${intent}.%`));
  return (await db.select().from(staffLog).where(wanted).orderBy(desc(staffLog.id)).limit(1))[0];
}

export function logOf(db: Db, subject: string, paging: Paging): Promise<Page<LogEntry>> {
  return paged(db.select().from(staffLog).where(eq(staffLog.subject, subject)).orderBy(desc(staffLog.id)), paging);
}
