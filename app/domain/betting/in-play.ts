import { setTimeout as sleep } from 'node:timers/promises';
import { refuse, type Refusal, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { wasInterrupted, type Selection } from '../sports/offer';

/**
 * Called inside the transaction with the selections that a request depends on. Null lets it go on.
 * A request that is not `viable` will be refused anyway, so it is not kept waiting.
 */
export type InPlayGate = (selections: readonly Selection[], viable: boolean) => Refusal | null;

/**
 * A request that touches a match in play waits, outside any transaction, and is then tried afresh. It is refused
 * if its market stopped meanwhile, so that someone who sees a goal before the feed does gains nothing.
 */
export async function withInPlayDelay<Value>(
  { settings }: Services,
  attempt: (gate: InPlayGate) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const seen = new Map<number, Selection>();
  const first = await attempt((selections, viable) => {
    if (!viable || !selections.some(({ match }) => match.status === 'live')) return null;
    for (const selection of selections) seen.set(selection.outcome.id, selection);
    return refuse('suspended-during-delay');
  });
  if (seen.size === 0) return first;

  await sleep(settings.IN_PLAY_DELAY_MS);
  return attempt((selections) => {
    const interrupted = selections.filter((selection) => wasInterrupted(seen.get(selection.outcome.id), selection));
    return interrupted.length > 0
      ? refuse(
          'suspended-during-delay',
          undefined,
          interrupted.map(({ outcome }) => outcome.id),
        )
      : null;
  });
}
