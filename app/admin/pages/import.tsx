import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listUploads, queueUpload } from '~/domain/season-files/uploads';
import { DATE_ORDERS } from '~/providers/feeds/football-data/dates';
import { Notice } from '~/ui/parts/notice';
import { Pager } from '~/ui/parts/pager';
import { plainText } from '~/fields/common';
import { choiceOrNoneField, fileField } from '../fields';
import { staffForm, type StaffForms } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { importCounts, importReply, type ImportReply } from '~/api/operator/import-reply';
import { pageTools, type PageTools } from '../page';
import { Refused, StaffForm } from '../parts/form';
import { Panel } from '../parts/panels';
import { staffPath } from '~/staff-routes';

const SKIPPED_SHOWN = 200;

interface UploadView {
  id: number;
  name: string;
  about: string;
  done: number;
  total: number;
  /** Null while it is being imported. */
  reply: ImportReply | null;
  /** How far it has got, or what came of it. */
  summary: string;
  skipped: string[];
}

function formsOf({ text }: PageTools<'staffImport'>): StaffForms<'import'> {
  const nameOf = (file: File): string => plainText(100).parse(file.name);
  return {
    import: staffForm(
      { file: fileField, dates: choiceOrNoneField(DATE_ORDERS, text, text.datesFromFile) },
      {
        subject: 'import',
        given: ({ file }) => ({ file: nameOf(file) }),
        run: async ({ file, dates: dateOrder }, services, { by }) =>
          queueUpload(services, { by, dateOrder, name: nameOf(file), bytes: new Uint8Array(await file.arrayBuffer()) }),
        next: ({ id }) => staffPath('import', { sent: id }),
      },
    ),
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffImport');
  const { services, query, t, text, at } = page;
  const paging = query.paging(5);
  const { items, hasMore } = await listUploads(services.db, paging);
  const uploads = items.map(({ id, name, by, createdAt, done, total, report }): UploadView => {
    const reply = report && importReply(report, page);
    const upload = { id, name, done, total, about: `${by} · ${at(createdAt)}`, reply, skipped: [] };
    if (!reply)
      return { ...upload, summary: total > 0 ? t('staffImport', 'progress', { done, count: total }) : text.reading };
    if ('error' in reply) return { ...upload, summary: reply.error };
    return {
      ...upload,
      summary: t('staffImport', 'imported', { counts: importCounts(reply, page) }),
      skipped: reply.skipped.slice(0, SKIPPED_SHOWN).map((row) => t('staffImport', 'skippedLine', row)),
    };
  });
  // A file that is too large is turned away unread, by a redirect to here.
  return {
    uploads,
    sentId: query.id('sent'),
    form: formView(page, formsOf(page), ['import']),
    page: paging.page,
    hasMore,
    tooLarge: query.id('tooLarge') ? args.context.visit.t('importProblems', 'tooLarge') : null,
  };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffImport');
  return submitStaffForm(page, 'import', formsOf(page));
}

export default function Import(): ReactNode {
  const { form, uploads, sentId, tooLarge, ...paging } = useLoaderData<typeof loader>();
  // Reading the page again would wipe out a refusal.
  const isRefused = Boolean(useActionData());
  const isReading = !isRefused && uploads.some(({ reply }) => !reply);
  const sent = uploads.find(({ id }) => id === sentId && !isRefused);
  return (
    <>
      <Refused />
      {tooLarge && <Notice tone="bad">{tooLarge}</Notice>}
      {isReading && <meta httpEquiv="refresh" content="1" />}
      {sent && <UploadPanel upload={sent} />}
      <Panel>
        <StaffForm form={form} />
      </Panel>
      {uploads.map((upload) => upload !== sent && <UploadPanel key={upload.id} upload={upload} />)}
      <Pager {...paging} />
    </>
  );
}

function UploadPanel({ upload }: { upload: UploadView }): ReactNode {
  const { name, about, done, total, reply, summary, skipped } = upload;
  return (
    <Panel title={name} aside={<small>{about}</small>}>
      <div className="padded prose">
        {!reply ? (
          <label>
            {summary}
            <progress value={done} max={total || 1} />
          </label>
        ) : 'error' in reply ? (
          <Notice tone="bad">{summary}</Notice>
        ) : (
          <>
            <Notice tone={reply.matches > 0 && reply.skipped.length === 0 ? 'good' : 'warn'}>{summary}</Notice>
            {reply.warnings.map((warning) => (
              <Notice key={warning} tone="warn">
                {warning}
              </Notice>
            ))}
            {skipped.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </>
        )}
      </div>
    </Panel>
  );
}
