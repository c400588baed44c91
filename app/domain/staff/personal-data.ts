import { eq, sql, type SQL } from 'drizzle-orm';
import { refusableTransaction, rowsOf } from '~/platform/database/queries';
import { accept, refuse, type Result } from '~/rules/refusal';
import { agents } from '../agents/tables';
import { payments } from '../payments/tables';
import { players } from '../players/tables';
import { standingOf } from '../protection/standing';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { isOpenAccount } from './players';
import { feedback } from '../content/tables';
import { adjustments } from '../wallet/tables';

/** Tables that say who a player is or what they prefer. Closing an account empties them. */
const PERSONAL = [
  'sessions',
  'verifications',
  'bank_accounts',
  'identity_checks',
  'messages',
  'feedback',
  'player_notes',
  'postbacks',
  'sources',
  'favourites',
  'carts',
  'share_codes',
];
/** Records of money and play, which stay. */
const KEPT = [
  'wallets',
  'protections',
  'tickets',
  'game_tickets',
  'payments',
  'rewards',
  'claims',
  'adjustments',
  'agents',
];
const SECRET_COLUMN = /hash$|digest$|^person_key$/;

/** Everything that is held about a player, table by table, with amounts in minor units. */
export async function exportPlayer({ db, secrets }: Services, id: number): Promise<Record<string, object[]>> {
  const queries: Record<string, SQL> = {
    profile: sql`select * from players where id = ${id}`,
    ...Object.fromEntries(
      [...PERSONAL, ...KEPT].map((table) => [
        table,
        sql`select * from ${sql.identifier(table)} where player_id = ${id}`,
      ]),
    ),
    letters_as_visitor: sql`select * from feedback where ${isLetterFrom(id)}`,
    legs: sql`select legs.*, home, away, type, line, outcomes.key from tickets join legs on ticket_id = tickets.id join matches on matches.id = legs.match_id
      join outcomes on outcomes.id = outcome_id join markets on markets.id = market_id where player_id = ${id}`,
    ledger: sql`select id, kind, reference, currency, created_at, account, amount
      from transfers join entries on transfer_id = id where player_id = ${id} order by id`,
  };
  const readable = ([column, value]: [string, unknown]): [string, unknown][] =>
    SECRET_COLUMN.test(column)
      ? []
      : column.startsWith('sealed_')
        ? [[column.slice('sealed_'.length), typeof value === 'string' ? secrets.unseal(value) : null]]
        : [[column, value]];
  const all: Record<string, object[]> = {};
  for (const [name, query] of Object.entries(queries))
    all[name] = (await rowsOf<object>(db, query)).map((row) =>
      Object.fromEntries(Object.entries(row).flatMap(readable)),
    );
  return all;
}

/** The keyed digest of the identity number stays, so that a past break still follows the person. */
export function closeAccount(services: Services, id: number): Promise<Result<null>> {
  return refusableTransaction(services.db, async (tx) => {
    const [wallet] = await lockWallets(tx, [id]);
    if (!wallet || !(await tx.$count(players, isOpenAccount(id)))) return refuse('account-closed');
    const unfinished = await rowsOf(
      tx,
      sql`select from tickets where player_id = ${id} and status = 'open' union all select from game_tickets where player_id = ${id} and status = 'open'
        union all select from payments where player_id = ${id} and status in ('review', 'pending', 'held')
        union all select from adjustments where player_id = ${id} and status = 'waiting'
        union all select from transfers join entries on transfer_id = id where player_id = ${id} and account = 'agent' having sum(amount) <> 0 limit 1`,
    );
    if (wallet.cash !== 0 || wallet.held !== 0 || unfinished.length > 0) return refuse('account-in-use');
    // Freeing the number would let an excluded player register again.
    if ((await standingOf(tx, id, services.clock.now())).onBreak) return refuse('account-on-break');

    await tx.delete(feedback).where(isLetterFrom(id));
    await tx.update(adjustments).set({ reason: '' }).where(eq(adjustments.playerId, id));
    for (const table of PERSONAL) await tx.execute(sql`delete from ${sql.identifier(table)} where player_id = ${id}`);
    await tx.update(payments).set({ party: null, sealedDestination: null }).where(eq(payments.playerId, id));
    await tx.update(agents).set({ status: 'rejected' }).where(eq(agents.playerId, id));
    const blank = {
      mobile: null,
      firstName: null,
      lastName: null,
      sealedIdNumber: null,
      nickname: null,
      gender: null,
      region: null,
      address: null,
      paymentPasswordHash: null,
    };
    await tx
      .update(players)
      .set({
        ...blank,
        lockedAs: 'closed',
        email: `closed-${id}@anonymous.invalid`,
        birthDate: '1900-01-01',
        showsWins: false,
      })
      .where(eq(players.id, id));
    tx.afterCommit(() => services.realtime.recheckLogins(id));
    return accept(null);
  });
}

/** Written without logging in, with the player's number or e-mail address to answer to. */
function isLetterFrom(id: number): SQL {
  return sql`player_id is null and contact in (select unnest(array[mobile, email]) from players where id = ${id})`;
}
