import { inTransaction } from '~/platform/database/queries';
import { FACTS_RECORDED, type Fact, type FactKind, type FactOf, type FactsJob } from './facts';
import type { Services } from './services';

/** Reacts to some kinds of fact, in a job of its own. */
export interface Subscriber {
  job: FactsJob;
  wants: (fact: Fact) => boolean;
  react: (services: Services, facts: readonly Fact[]) => Promise<void>;
}

/**
 * `react` is given many players' facts at once, each player's in order. After a failure it is given some again, or
 * later than newer ones, so it must be safe to repeat. Waiting jobs are stored under `queue`, so that never changes.
 */
export function subscriber<Kind extends FactKind>(
  queue: string,
  kinds: Record<Kind, true>,
  react: (services: Services, facts: readonly FactOf<NoInfer<Kind>>[]) => Promise<void>,
): Subscriber {
  const wants = (fact: Fact): fact is FactOf<Kind> => fact.content.kind in kinds;
  return { job: { name: queue }, wants, react: (services, facts) => react(services, facts.filter(wants)) };
}

/** Starts a worker that hands recorded facts to the subscribers that want them, and one for each subscriber. */
export function deliverFacts(services: Services, subscribers: readonly Subscriber[]): void {
  const work = (job: FactsJob, handle: (facts: Fact[]) => Promise<void>): void =>
    services.jobs.workInBatches(job, {
      itemsOf: ({ facts }) => facts,
      dataOf: (facts) => ({ facts }),
      ownerOf: ({ playerId }: Fact) => playerId,
      handle,
    });
  work(FACTS_RECORDED, (facts) => handOut(services, subscribers, facts));
  for (const { job, react } of subscribers) work(job, (facts) => react(services, facts));
}

/** In one transaction, so a deposit's message is queued before that of the bonus which it earns. */
function handOut({ db, jobs }: Services, subscribers: readonly Subscriber[], all: Fact[]): Promise<void> {
  return inTransaction(db, async (tx) => {
    for (const { job, wants } of subscribers) {
      const facts = all.filter(wants);
      if (facts.length > 0) await jobs.send(tx, job, { facts });
    }
  });
}
