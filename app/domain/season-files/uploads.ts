import { desc, eq } from 'drizzle-orm';
import { translatorFor } from '~/locales/translator';
import { refusableTransaction, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import type { DateOrder } from '~/providers/feeds/football-data/dates';
import { present, type Page, type Paging } from '~/lib/lists';
import { accept, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { logged } from '../staff/log';
import { importFile } from './import';
import { uploads } from './tables';

export const RUN_IMPORT: Job<{ id: number }> = { name: 'run-import' };

export type Upload = Omit<typeof uploads.$inferSelect, 'bytes'>;

/** Staff's files are imported by a job, so that their page can show how far it has got. */
export function queueUpload(
  { db, jobs, clock }: Services,
  upload: Pick<typeof uploads.$inferInsert, 'name' | 'bytes' | 'dateOrder' | 'by'>,
): Promise<Result<{ id: number }>> {
  return refusableTransaction(db, async (tx) => {
    const added = present(
      (
        await tx
          .insert(uploads)
          .values({ ...upload, createdAt: clock.now() })
          .returning({ id: uploads.id })
      )[0],
      'the upload',
    );
    await jobs.send(tx, RUN_IMPORT, added);
    return accept(added);
  });
}

export async function importUpload(services: Services, id: number): Promise<void> {
  const save = async (change: Partial<typeof uploads.$inferInsert>): Promise<void> =>
    void (await services.db.update(uploads).set(change).where(eq(uploads.id, id)));
  const [upload] = await services.db.select().from(uploads).where(eq(uploads.id, id));
  if (!upload?.bytes) return;
  const report = await importFile(services, Buffer.from(upload.bytes), upload.dateOrder ?? undefined, (done, total) =>
    save({ done, total }),
  );
  await logOutcome(services, upload.by, report, { File: upload.name });
  await save({ bytes: null, report });
}

export function listUploads(db: Db, paging: Paging): Promise<Page<Upload>> {
  const { id, name, dateOrder, by, createdAt, done, total, report } = uploads;
  return paged(
    db.select({ id, name, dateOrder, by, createdAt, done, total, report }).from(uploads).orderBy(desc(id)),
    paging,
  );
}

/** An import is many transactions, so it is logged as it starts, and again with what came of it. */
export async function importLogged(
  services: Services,
  bytes: Buffer,
  dateOrder: DateOrder | undefined,
  by: string,
): ReturnType<typeof importFile> {
  await log(services, by, 'import', { Size: `${bytes.length.toLocaleString('en')} bytes`, Dates: dateOrder });
  const report = await importFile(services, bytes, dateOrder);
  await logOutcome(services, by, report);
  return report;
}

async function logOutcome(
  services: Services,
  by: string,
  report: Awaited<ReturnType<typeof importFile>>,
  about: object = {},
): Promise<void> {
  if ('problem' in report) {
    const { code, params } = report.problem;
    return log(services, by, 'refused', {
      ...about,
      Problem: (await translatorFor()).t('importProblems', code, params),
    });
  }
  return log(services, by, 'imported', {
    ...about,
    Matches: report.matches,
    Results: report.results,
    'Results corrected': report.corrected,
    'Rows skipped': report.skipped.length,
  });
}

async function log(services: Services, by: string, step: string, given: object): Promise<void> {
  await logged(services, { by, what: `import/${step}`, subject: 'import', why: '', given }, () =>
    Promise.resolve(accept(null)),
  );
}
