import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { clearFault, listFaults } from '~/domain/faults/reports';
import { discardJob, failedJobs, isFailedJob, retryJob, type FailedJob } from '~/platform/job-store';
import { accept, refuse } from '~/rules/refusal';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { plainText, referenceField } from '~/fields/common';
import { staffForm, type StaffForms } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { tasksOf } from '../job-facts';
import { pageTools, type PageTools } from '../page';
import { Findings } from '../parts/findings';
import { FilterForm, optionsOf, Refused, StaffForm } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';

const TASKS_SHOWN = 10;

interface Card {
  id: string;
  title: string;
  about: string;
  tasks: string[];
  detail: string;
}

function formsOf({ text }: PageTools<'staffErrors'>): StaffForms<'retry' | 'discard' | 'clear'> {
  return {
    retry: staffForm(
      { id: referenceField },
      {
        subject: ({ id }) => `job ${id}`,
        isRepeatable: true,
        run: async ({ id }, { db }) => ((await retryJob(db, id)) ? accept(null) : refuse('already-decided')),
      },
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
        tasks: [],
        detail: `${message}\n${stack}`,
      }),
    ),
    ...(await Promise.all((jobs?.items ?? []).map((job) => jobCard(page, job)))),
  ].map((item) => ({
    ...item,
    form: formView(page, formsOf(page), jobs ? ['retry', 'discard'] : ['clear'], { keys: { id: item.id } }),
  }));
  return { text, show, items, page: paging.page, hasMore: (faults ?? jobs)?.hasMore ?? false };
}

async function jobCard(page: PageTools<'staffErrors'>, job: FailedJob): Promise<Card> {
  const { id, queue, tries, cause } = job;
  const tasks = await tasksOf(page, job);
  const more = tasks.splice(TASKS_SHOWN).length;
  return {
    id,
    title: queue,
    about: page.t('staffErrors', 'tried', { count: tries, at: page.at(job.at) }),
    tasks: more > 0 ? [...tasks, page.t('staffErrors', 'moreTasks', { more })] : tasks,
    detail: `${cause}\n${id}`,
  };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffErrors');
  return submitStaffForm(page, 'errors', formsOf(page));
}

export default function Errors(): ReactNode {
  const { text, show, items, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['faults', 'jobs'])} />
        {show === 'faults' && <FilterForm text={text} inputs={['q']} submit={text.search} />}
        {items.length === 0 && <Empty icon={CircleCheck} title={text.none} />}
      </Panel>
      {items.map(({ id, title, about, tasks, detail, form }) => (
        <Panel key={id} title={title}>
          <StaffForm form={form}>
            <small>{about}</small>
            {tasks.length > 0 && (
              <Findings tone="warn" lines={tasks}>
                {text.tasks}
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
