import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLog } from '~/domain/staff/log';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { plainText } from '~/web/fields';
import { pageTools } from '../page';
import { FilterForm } from '../parts/form';
import { Panel } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffLog');
  const { items, hasMore } = await readLog(
    services.db,
    { by: query.read('by', plainText(40)), subject: query.read('subject', plainText(100)) },
    paging,
  );
  const entries = items.map(({ id, what, subject, why, before, after, ...entry }) => ({
    id,
    title: `${what} · ${subject}`,
    about: [entry.by, at(entry.at), why].filter(Boolean).join(' · '),
    changes: changesOf(before, after),
  }));
  return { text, entries, page: paging.page, hasMore };
}

/** Only the values that differ, each by its path. */
function changesOf(before: unknown, after: unknown, path: string[] = []): string[] {
  const [was, is] = [before, after].map((value) =>
    typeof value === 'object' && value ? (value as Record<string, unknown>) : null,
  );
  if (was ?? is)
    return Object.keys({ ...was, ...is }).flatMap((key) => changesOf(was?.[key], is?.[key], [...path, key]));
  const [from, to] = [before, after].map((value) =>
    value === null || value === undefined ? '–' : JSON.stringify(value).slice(0, 300),
  );
  return from === to ? [] : [`${path.join('.')}: ${from} → ${to}`];
}

export default function LogPage(): ReactNode {
  const { text, entries, ...paging } = useLoaderData<typeof loader>();
  return (
    <Panel>
      <FilterForm text={text} inputs={['by', 'subject']} />
      {entries.length === 0 && <Empty icon={Inbox} title={text.none} />}
      {entries.map(({ id, title, about, changes }) => (
        <div className="message" key={id}>
          <h2>{title}</h2>
          <small>{about}</small>
          <code className="lines">{changes.join('\n')}</code>
        </div>
      ))}
      <Pager {...paging} />
    </Panel>
  );
}
