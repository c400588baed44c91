import { eq } from 'drizzle-orm';
import { SEND_POSTBACK } from '~/domain/attribution/postbacks';
import { postbacks } from '~/domain/attribution/tables';
import { FACTS_RECORDED } from '~/domain/facts';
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

/** What a job was to do and for whom, which is what discarding it loses. */
export async function tasksOf({ services: { db }, t }: PageTools<'staffErrors'>, job: FailedJob): Promise<string[]> {
  if (isA(FACTS_RECORDED, job))
    return job.data.facts.map(({ playerId, key, content }) =>
      t('staffErrors', 'factTask', { playerId, key, event: content.kind.replaceAll('-', ' ') }),
    );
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
