import { and, desc, eq, ilike, or, sql } from 'drizzle-orm';
import { containing, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Fault } from '~/platform/log';
import { digest } from '~/platform/secrets';
import { sendToSentry } from '~/providers/sentry';
import type { Page, Paging } from '~/lib/lists';
import type { Services } from '../services';
import { faultGroups, type FaultGroup } from './tables';

const FLUSH_MS = 1000;
/** Bounds what a storm of faults can hold in memory, and what browsers can put in the table. */
const MOST_GROUPS = 200;

/** Stores the log's faults each second, and keeps them while the database is away. Gives the function that stops it. */
export function startFaultReports({ db, log, settings }: Services): () => Promise<void> {
  const waiting = new Map<string, Fault & { count: number }>();
  log.onFault((fault) => {
    const { source, title, where, type, message } = fault;
    const fingerprint = digest([source, title, where, type, message.replace(/\d+/g, '')].join('\n')).slice(0, 32);
    const count = (waiting.get(fingerprint)?.count ?? 0) + 1;
    if (count > 1 || waiting.size < MOST_GROUPS) waiting.set(fingerprint, { ...fault, count });
    if (count === 1 && waiting.has(fingerprint) && settings.SENTRY_DSN)
      sendToSentry(settings.SENTRY_DSN, settings.MODE, fingerprint, fault).catch((err: unknown) =>
        log.warn({ err }, 'A fault could not be forwarded'),
      );
  });

  async function flush(): Promise<void> {
    for (const [fingerprint, fault] of [...waiting]) {
      await store(db, fingerprint, fault);
      const latest = waiting.get(fingerprint) ?? fault;
      if (latest === fault) waiting.delete(fingerprint);
      else latest.count -= fault.count;
    }
  }
  let flushing: Promise<void> | undefined;
  const flushOnce = (): Promise<void> =>
    (flushing ??= flush()
      .catch((err: unknown) => log.debug({ err }, 'Faults could not be stored'))
      .finally(() => (flushing = undefined)));
  const timer = setInterval(() => void flushOnce(), FLUSH_MS);
  return () => {
    clearInterval(timer);
    return flushOnce();
  };
}

/** By a request id, or by part of what was said. */
export function listFaults(db: Db, words: string, paging: Paging): Promise<Page<FaultGroup>> {
  const matches = or(
    eq(faultGroups.requestId, words),
    ilike(sql`${faultGroups.title} || ${faultGroups.where} || ${faultGroups.message}`, containing(words)),
  );
  return paged(db.select().from(faultGroups).where(matches).orderBy(desc(faultGroups.lastAt)), paging);
}

export async function clearFault(db: Db, fingerprint: string): Promise<void> {
  await db.delete(faultGroups).where(eq(faultGroups.fingerprint, fingerprint));
}

async function store(db: Db, fingerprint: string, fault: Fault & { count: number }): Promise<void> {
  const latest = { ...fault, lastAt: new Date() };
  await db
    .insert(faultGroups)
    .values({ ...latest, fingerprint, firstAt: latest.lastAt })
    .onConflictDoUpdate({
      target: faultGroups.fingerprint,
      set: { ...latest, count: sql`${faultGroups.count} + ${fault.count}` },
    });
  if (fault.source === 'server') return;
  const isBrowsers = eq(faultGroups.source, 'browser');
  const oldest = db
    .select({ at: faultGroups.lastAt })
    .from(faultGroups)
    .where(isBrowsers)
    .orderBy(desc(faultGroups.lastAt))
    .offset(MOST_GROUPS)
    .limit(1);
  await db.delete(faultGroups).where(and(isBrowsers, sql`${faultGroups.lastAt} <= ${oldest}`));
}
