import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { listFaults } from '~/domain/faults/reports';
import { failedJobs } from '~/platform/queue-health';
import { fill } from '~/rules/text';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { plainText } from '~/web/fields';
import { pageTools } from '../page';
import { FilterForm, optionsOf, StaffForm } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffErrors');
  const show = query.oneOf('show', ['faults', 'jobs']) ?? 'faults';
  const faults =
    show === 'faults' ? await listFaults(services.db, query.read('q', plainText(100)) ?? '', paging) : null;
  const jobs = show === 'jobs' ? await failedJobs(services.db, paging) : null;
  const items = [
    ...(faults?.items ?? []).map(
      ({ fingerprint: id, title, where, message, stack, count, firstAt, lastAt, requestId, source }) => ({
        id,
        title: [title, where].filter(Boolean).join(' · '),
        about: [source, fill(text.seen, { count, first: at(firstAt), last: at(lastAt) }), requestId]
          .filter(Boolean)
          .join(' · '),
        detail: `${message}\n${stack}`,
      }),
    ),
    ...(jobs?.items ?? []).map(({ id, queue, tries, cause, at: failedAt }) => ({
      id,
      title: queue,
      about: fill(text.tried, { tries, at: at(failedAt) }),
      detail: `${cause}\n${id}`,
    })),
  ];
  return { text, show, items, page: paging.page, hasMore: (faults ?? jobs)?.hasMore ?? false };
}

export { action } from '../act';

export default function Errors(): ReactNode {
  const { text, show, items, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['faults', 'jobs'])} />
        {show === 'faults' && <FilterForm text={text} inputs={['q']} submit={text.search} />}
        {items.length === 0 && <Empty icon={CircleCheck} title={text.none} />}
      </Panel>
      {items.map(({ id, title, about, detail }) => (
        <Panel key={id} title={title}>
          <StaffForm text={text} intents={[show === 'jobs' ? 'retry' : 'clear']} hidden={{ id }}>
            <small>{about}</small>
            <code className="lines">{detail}</code>
          </StaffForm>
        </Panel>
      ))}
      <Pager {...paging} />
    </>
  );
}
