import { sql } from 'drizzle-orm';
import { jsonRows, rowsOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { playerGroup } from '~/rules/realtime';
import type { Fact, PlayerNotification } from '../facts';
import type { Services } from '../services';
import { subscriber } from '../subscribers';
import { messages } from './tables';

export const MESSAGES_SUBSCRIBER = subscriber<PlayerNotification['kind']>(
  'notify-players',
  {
    'ticket-won': true,
    'ticket-corrected': true,
    'ticket-cashed-out': true,
    'ticket-voided': true,
    'lottery-won': true,
    'deposit-paid': true,
    'deposit-held': true,
    'deposit-awaits-identity': true,
    'withdrawal-paid': true,
    'withdrawal-returned': true,
    'bonus-given': true,
    'bonus-converted': true,
    'bonus-reopened': true,
    'cash-given': true,
    'reward-revoked': true,
    'staff-message': true,
    adjusted: true,
    'bank-account-passed': true,
    'bank-account-failed': true,
    'identity-passed': true,
    'identity-failed': true,
    'agent-approved': true,
    'agent-rejected': true,
    'password-changed': true,
    'payment-password-changed': true,
    'mobile-changed': true,
  },
  notifyPlayers,
);

async function notifyPlayers({ db, clock, realtime }: Services, facts: readonly Fact[]): Promise<void> {
  const added = await rowsOf<{ id: number; playerId: number }>(
    db,
    sql`insert into ${messages} (player_id, key, content, created_at, awaits_pop_up)
    select "playerId", key, content, ${clock.now().toISOString()}::timestamptz, content ? 'payout'
    from ${jsonRows(facts, '"playerId" bigint, key text, content jsonb')}
    on conflict do nothing returning id, player_id as "playerId"`,
  );
  await dropCorrectedPopUps(db, facts);
  for (const { id, playerId } of added) realtime.publish(playerGroup(playerId), 'message', { id });
}

/**
 * A win that has since been corrected is no longer one to celebrate, whichever of the two arrives first. Their keys end
 * in the ticket's revision, and the one after a win is always its correction.
 */
async function dropCorrectedPopUps(db: Db, facts: readonly Fact[]): Promise<void> {
  const pairs = facts.flatMap(({ playerId, key, content: { kind } }) => {
    const moved = (by: number): string => key.replace(/\d+$/, (revision) => String(Number(revision) + by));
    if (kind === 'ticket-won') return [{ playerId, win: key, correction: moved(1) }];
    return kind === 'ticket-corrected' ? [{ playerId, win: moved(-1), correction: key }] : [];
  });
  if (pairs.length === 0) return;
  await db.execute(sql`
    update ${messages} set awaits_pop_up = false from ${jsonRows(pairs, '"playerId" bigint, win text, correction text')}
    where player_id = "playerId" and key = win
      and exists (select from ${messages} later where later.player_id = "playerId" and later.key = correction)`);
}
