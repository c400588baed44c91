import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listUploads } from '~/domain/sports/uploads';
import { fill } from '~/rules/text';
import { Notice } from '~/ui/parts/notice';
import { Pager } from '~/ui/parts/pager';
import { importReply } from '../import-reply';
import { pageTools } from '../page';
import { optionsOf, StaffForm } from '../parts/form';
import { Panel } from '../parts/panels';

const SKIPPED_SHOWN = 200;

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, text, at } = pageTools(args, 'staffImport');
  const paging = query.paging(5);
  const { items, hasMore } = await listUploads(services.db, paging);
  const uploads = items.map(({ id, name, by, createdAt, done, total, report }) => ({
    id,
    name,
    done,
    total,
    about: `${by} · ${at(createdAt)}`,
    reply: report && importReply(report, args.context.visit),
  }));
  // A file that is too large is turned away unread, by a redirect to here.
  return {
    text,
    uploads,
    page: paging.page,
    hasMore,
    tooLarge: query.id('tooLarge') ? args.context.visit.t('importProblems', 'tooLarge') : null,
  };
}

export { action } from '../act';

export default function Import(): ReactNode {
  const { text, uploads, tooLarge, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      {tooLarge && <Notice tone="bad">{tooLarge}</Notice>}
      {uploads.some(({ reply }) => !reply) && <meta httpEquiv="refresh" content="1" />}
      <Panel>
        <StaffForm
          text={text}
          intents={['import']}
          inputs={[
            { name: 'file', kind: 'file' },
            { name: 'dates', options: [['', text.datesFromFile], ...optionsOf(text, ['day-first', 'month-first'])] },
          ]}
        />
      </Panel>
      {uploads.map(({ id, name, about, done, total, reply }) => (
        <Panel key={id} title={name} aside={<small>{about}</small>}>
          <div className="padded prose">
            {!reply ? (
              <label>
                {total > 0 ? fill(text.progress, { done, total }) : text.reading}
                <progress value={done} max={total || 1} />
              </label>
            ) : 'error' in reply ? (
              <Notice tone="bad">{reply.error}</Notice>
            ) : (
              <>
                <Notice tone="good">
                  {fill(text.imported, {
                    matches: reply.matches,
                    results: reply.results,
                    skipped: reply.skipped.length,
                  })}
                </Notice>
                {reply.warnings.map((warning) => (
                  <Notice key={warning} tone="warn">
                    {warning}
                  </Notice>
                ))}
                {reply.skipped.slice(0, SKIPPED_SHOWN).map((row) => (
                  <p key={row.line}>{fill(text.skippedLine, row)}</p>
                ))}
              </>
            )}
          </div>
        </Panel>
      ))}
      <Pager {...paging} />
    </>
  );
}
