import { eq } from 'drizzle-orm';
import { SEND_POSTBACK } from '~/domain/attribution/postbacks';
import { postbacks } from '~/domain/attribution/tables';
import type { Fact } from '~/domain/facts';
import { SEND_TEXT } from '~/domain/outbox/texts';
import { findPayment } from '~/domain/payments/records';
import { SEND_PAYOUT } from '~/domain/payments/withdrawals';
import { OUTCOMES_GRADED } from '~/domain/sports/feed/grades';
import { RUN_IMPORT } from '~/domain/season-files/uploads';
import type { Job } from '~/platform/jobs';
import type { FailedJob } from '~/platform/job-store';
import { formatAddress } from '~/rules/contact';
import { formatMoney } from '~/rules/money';
import type { PageTools } from './page';

const TASKS_SHOWN = 10;

type Page = PageTools<'staffErrors'>;

export interface JobCard {
  title: string;
  about: string;
  /** If it concerns one player alone. */
  playerId?: number;
  lead: string;
  tasks: string[];
  detail: string;
}

/** A failed job in plain words: what it was to do and for whom, which is what discarding it loses. */
export async function jobCard(page: Page, job: FailedJob): Promise<JobCard> {
  const { t, text, at, args } = page;
  const { id, queue, data, tries, cause } = job;
  const titles: Partial<Record<string, string>> = args.context.visit.text('staffQueues');
  const { facts } = data as { facts?: Fact[] };
  const tasks = facts?.map((fact) => factLine(page, fact)) ?? (await tasksOf(page, job));
  const more = tasks.splice(TASKS_SHOWN).length;
  const [playerId, ...others] = new Set(facts?.map((fact) => fact.playerId));
  return {
    title: titles[queue] ?? queue,
    about: t('staffErrors', 'tried', { count: tries, at: at(job.at) }),
    playerId: others.length === 0 ? playerId : undefined,
    lead: facts ? text.unheeded : text.tasks,
    tasks: more > 0 ? [...tasks, t('staffErrors', 'moreTasks', { more })] : tasks,
    detail: `${t('staffErrors', 'cause', { cause })}\n${queue} ${id}`,
  };
}

function factLine({ t }: Page, { playerId, key, content }: Fact): string {
  const reference = 'reference' in content ? content.reference : 'ticketId' in content ? content.ticketId : key;
  return t('staffErrors', 'factTask', { playerId, event: t('staffFacts', content.kind), reference });
}

async function tasksOf({ services: { db }, t }: Page, job: FailedJob): Promise<string[]> {
  if (isA(SEND_TEXT, job)) return [t('staffErrors', 'textTask', { to: formatAddress(job.data.to.address) })];
  if (isA(OUTCOMES_GRADED, job)) return job.data.matchIds.map((id) => t('staffErrors', 'matchTask', { id }));
  if (isA(RUN_IMPORT, job)) return [t('staffErrors', 'importTask', job.data)];
  if (isA(SEND_PAYOUT, job)) {
    const payout = await findPayment(db, job.data.reference);
    if (!payout) return [];
    const { reference, playerId, amount, country } = payout;
    return [
      t('staffErrors', 'payoutTask', { reference, playerId: String(playerId), amount: formatMoney(amount, country) }),
    ];
  }
  if (isA(SEND_POSTBACK, job)) {
    const events = await db.select().from(postbacks).where(eq(postbacks.id, job.data.id));
    return events.map(({ playerId, key }) => t('staffErrors', 'postbackTask', { playerId, key }));
  }
  return [];
}

function isA<Data extends object>({ name }: Job<Data>, job: FailedJob): job is FailedJob & { data: Data } {
  return job.queue === name;
}
