import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { searchLog } from '~/domain/staff/log-search';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { plainText } from '~/fields/common';
import { changesOf } from '../changes';
import { logTitles } from '../log-titles';
import { pageTools } from '../page';
import { FilterForm } from '../parts/form';
import { Panel } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffLog');
  const { services, query, paging, text, at } = page;
  const { items, hasMore } = await searchLog(
    services.db,
    { by: query.read('by', plainText(40)), about: query.read('subject', plainText(100)) },
    await logTitles(page),
    paging,
  );
  const entries = items.map(({ id, title, why, before, after, ...entry }) => ({
    id,
    title,
    about: [entry.by, at(entry.at), why].filter(Boolean).join(' · '),
    changes: changesOf(before, after, at),
  }));
  return { text, entries, page: paging.page, hasMore };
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
          {changes.map((change) => (
            <p className="lines" key={change}>
              {change}
            </p>
          ))}
        </div>
      ))}
      <Pager {...paging} />
    </Panel>
  );
}
