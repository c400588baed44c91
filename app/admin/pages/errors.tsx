import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { clearFault, listFaults } from '~/domain/faults/reports';
import { discardJob, failedJobs, isFailedJob, retryFailedJobs, retryJob } from '~/platform/job-store';
import { accept, refuse } from '~/rules/refusal';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { plainText, referenceField } from '~/fields/common';
import { jobCard } from '../failed-jobs';
import { staffForm, type StaffForms } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools, type PageTools } from '../page';
import { Findings } from '../parts/findings';
import { FilterForm, optionsOf, Refused, StaffForm } from '../parts/form';
import { Panel, StaffLink, Tabs } from '../parts/panels';

function formsOf({ text }: PageTools<'staffErrors'>): StaffForms<'retry' | 'retryAll' | 'discard' | 'clear'> {
  return {
    retry: staffForm(
      { id: referenceField },
      {
        subject: ({ id }) => `job ${id}`,
        isRepeatable: true,
        run: async ({ id }, { db }) => ((await retryJob(db, id)) ? accept(null) : refuse('already-decided')),
      },
    ),
    retryAll: staffForm(
      {},
      { subject: 'failed jobs', isRepeatable: true, run: async (_, { db }) => accept(await retryFailedJobs(db)) },
    ),
    discard: staffForm(
      { id: referenceField },
      {
        subject: ({ id }) => `job ${id}`,
        doubts: async ({ id }, { db }) => [(await isFailedJob(db, id)) && text.discardDoubt],
        run: async ({ id }, { db }) => ((await discardJob(db, id)) ? accept(null) : refuse('already-decided')),
      },
    ),
    clear: staffForm(
      { id: referenceField },
      {
        subject: ({ id }) => `fault ${id}`,
        isRepeatable: true,
        run: async ({ id }, { db }) => accept(await clearFault(db, id)),
      },
    ),
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffErrors');
  const { services, query, paging, text, at } = page;
  const show = query.oneOf('show', ['faults', 'jobs']) ?? 'faults';
  const faults =
    show === 'faults' ? await listFaults(services.db, query.read('q', plainText(100)) ?? '', paging) : null;
  const jobs = show === 'jobs' ? await failedJobs(services.db, paging) : null;
  const items = [
    ...(faults?.items ?? []).map(
      ({ fingerprint: id, title, where, message, stack, count, firstAt, lastAt, requestId, source }) => ({
        id,
        title: [title, where].filter(Boolean).join(' · '),
        about: [source, page.t('staffErrors', 'seen', { count, first: at(firstAt), last: at(lastAt) }), requestId]
          .filter(Boolean)
          .join(' · '),
        playerId: undefined,
        lead: '',
        tasks: [],
        detail: `${message}\n${stack}`,
      }),
    ),
    ...(await Promise.all((jobs?.items ?? []).map(async (job) => ({ id: job.id, ...(await jobCard(page, job)) })))),
  ].map((item) => ({
    ...item,
    form: formView(page, formsOf(page), jobs ? ['retry', 'discard'] : ['clear'], { keys: { id: item.id } }),
  }));
  // A fault that strikes everybody leaves a job for each player.
  const retryAll = jobs && items.length > 1 ? formView(page, formsOf(page), ['retryAll']) : null;
  return { text, show, items, retryAll, page: paging.page, hasMore: (faults ?? jobs)?.hasMore ?? false };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffErrors');
  return submitStaffForm(page, 'errors', formsOf(page));
}

export default function Errors(): ReactNode {
  const { text, show, items, retryAll, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['faults', 'jobs'])} />
        {show === 'faults' && <FilterForm text={text} inputs={['q']} submit={text.search} />}
        {retryAll && <StaffForm form={retryAll} />}
        {items.length === 0 && <Empty icon={CircleCheck} title={text.none} />}
      </Panel>
      {items.map(({ id, title, about, playerId, lead, tasks, detail, form }) => (
        <Panel
          key={id}
          title={title}
          aside={
            playerId && (
              <StaffLink to="player" query={{ id: playerId }}>
                {text.openPlayer}
              </StaffLink>
            )
          }
        >
          <StaffForm form={form}>
            <small>{about}</small>
            {tasks.length > 0 && (
              <Findings tone="warn" lines={tasks}>
                {lead}
              </Findings>
            )}
            <code className="lines">{detail}</code>
          </StaffForm>
        </Panel>
      ))}
      <Pager {...paging} />
    </>
  );
}
