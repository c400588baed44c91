import { sql } from 'drizzle-orm';
import { rowsOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { COUNTRIES } from '~/rules/countries';
import { negated, toDecimalString, ZERO, type Minor } from '~/rules/money';
import { ticketIsHeld } from '../betting/late';
import { legIsBehind } from '../betting/settle';
import { BOOK_CHECKS, OWING, POSTINGS } from './books';
import { RULE_CHECKS } from './rules';

const PROBLEMS_PER_CHECK = 50;

export interface Audit {
  ok: boolean;
  problems: string[];
  /** Payments that break today's rules, but began under a release that allowed them. They do not fail the audit. */
  inherited: string[];
  /** Tickets that results have decided, or changed, and that have yet to be paid. */
  pendingSettlements: number;
  /** By currency: withdrawals that are under way, and money that arrived but is in no wallet. */
  holds: { currency: string; withdrawals: string; unclaimed: string }[];
  /** What has come in through each provider less what has gone out, to compare with its statement. */
  providerBalances: { provider: string; currency: string; balance: string }[];
}

/** The last transfer before the upgrade that brought the rules in. */
const LAST_INHERITED = sql`coalesce((select (value->>'id')::bigint from installation where name = 'rules-audited-after'), 0)`;

const BALANCES = sql`
  select currency, account, sum(amount)::bigint as total from entries join transfers on transfers.id = entries.transfer_id
  where account in ('held', 'unclaimed') or account like 'provider-%' group by 1, 2 order by 1, 2`;

const PENDING_SETTLEMENTS = sql`
  select count(*) + (
    select count(*) from game_tickets t join draws d on d.id = t.draw_id where t.status = 'open' and d.status <> 'open'
  ) as pending from (
    select tickets.id from tickets join legs on legs.ticket_id = tickets.id join outcomes on outcomes.id = legs.outcome_id
    where tickets.status <> 'cashed-out'
    group by tickets.id
    having bool_or(${legIsBehind} and legs.grade is not null)
      or tickets.status = 'open' and not ${ticketIsHeld} and (
        bool_and(legs.void_reason is not null or outcomes.grade is not null)
        or bool_or(legs.void_reason is null and outcomes.grade = 'lost' and (tickets.kind <> 'system' or legs.banker)))
  ) waiting`;

/** Checks the books as they stood at one instant, so it can run while bets are being placed. Amounts are minor units. */
export function audit(db: Db): Promise<Audit> {
  const checks = [
    ...BOOK_CHECKS.map((check) => sql`select problem, false as inherited from (${check}) as found(problem)`),
    // Newest first, so that inherited ones cannot crowd a new one out.
    ...RULE_CHECKS.map(
      (check) =>
        sql`select problem, since <= ${LAST_INHERITED} from (${check}) as found(problem, since) order by since desc`,
    ),
  ];
  const findings = sql.join(
    checks.map((check) => sql`(${check} limit ${sql.raw(String(PROBLEMS_PER_CHECK))})`),
    sql` union all `,
  );
  return db.transaction(
    async (tx) => {
      const rows = await rowsOf<{ problem: string; inherited: boolean }>(
        tx,
        sql`with ${POSTINGS}, ${OWING} ${findings}`,
      );
      const [waiting] = await rowsOf<{ pending: number }>(tx, PENDING_SETTLEMENTS);
      const balances = await rowsOf<{ currency: string; account: string; total: Minor }>(tx, BALANCES);
      const holds = Object.values(COUNTRIES).map(({ currency }) => {
        const inAccount = (account: string): string =>
          toDecimalString(balances.find((row) => row.currency === currency && row.account === account)?.total ?? ZERO);
        return { currency, withdrawals: inAccount('held'), unclaimed: inAccount('unclaimed') };
      });
      const providerBalances = balances
        .filter(({ account }) => account.startsWith('provider-'))
        .map(({ account, currency, total }) => ({
          provider: account.replace('provider-', ''),
          currency,
          balance: toDecimalString(negated(total)),
        }));
      const found = (inherited: boolean): string[] =>
        rows.filter((row) => row.inherited === inherited).map(({ problem }) => problem);
      return {
        holds,
        providerBalances,
        ok: found(false).length === 0,
        problems: found(false),
        inherited: found(true),
        pendingSettlements: waiting?.pending ?? 0,
      };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
