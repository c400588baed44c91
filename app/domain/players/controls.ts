import { and, eq, sql, type SQL } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { endOtherSessions } from './sessions';
import { players } from './tables';

/** A locked account's logins are kept only to say that it is locked, so unlocking ends them. */
export function controlPlayer(
  services: Services,
  id: number,
  change: { lockedAs: 'locked' | null } | { stakeLimit: Minor | null },
): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const [player] = await tx.select().from(players).where(isOpenAccount(id)).for('no key update');
    if (!player) return refuse('account-closed');
    await tx.update(players).set(change).where(eq(players.id, id));
    if (player.lockedAs && 'lockedAs' in change && !change.lockedAs) await endOtherSessions(services, tx, id);
    tx.afterCommit(() => services.realtime.recheckLogins(id));
    return accept(null);
  });
}

export function isOpenAccount(id: number): SQL | undefined {
  return and(eq(players.id, id), sql`${players.lockedAs} is distinct from 'closed'`);
}
