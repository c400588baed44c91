import { and, desc, eq, inArray, ne, or, sql } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { groupBy, pageOf, type Page, type Paging } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { entries, TAX_ACCOUNTS, transfers, type TaxAccount, type TransferKind } from './tables';

export const STATEMENT_FILTERS = {
  deposits: ['deposit', 'play-money'],
  withdrawals: ['withdrawal', 'withdrawal-paid', 'withdrawal-released'],
  bets: ['stake'],
  returns: ['payout', 'refund', 'cashout', 'reversal'],
} satisfies Record<string, TransferKind[]>;
export type StatementFilter = keyof typeof STATEMENT_FILTERS;

export interface StatementLine {
  id: number;
  kind: TransferKind;
  reference: string;
  createdAt: Date;
  /** The change in cash. */
  amount: Minor;
  cashAfter: Minor;
  /** Negative when a tax is given back. */
  taxes: { account: TaxAccount; amount: Minor }[];
}

/** Newest first. Paying out held money changes no cash, so it has a line only when it carries a tax. */
export async function statementOf(
  db: Db,
  playerId: number,
  filter: StatementFilter | undefined,
  paging: Paging,
): Promise<Page<StatementLine>> {
  const isTaxed = sql`exists (select from ${entries} where ${entries.transferId} = ${transfers.id} and ${entries.account} = 'tax-withdrawal')`;
  const rows = await db
    .select()
    .from(transfers)
    .where(
      and(
        eq(transfers.playerId, playerId),
        or(ne(transfers.kind, 'withdrawal-paid'), isTaxed),
        filter && inArray(transfers.kind, STATEMENT_FILTERS[filter]),
      ),
    )
    .orderBy(desc(transfers.id))
    .limit(paging.size + 1)
    .offset((paging.page - 1) * paging.size);
  const moved = await db
    .select()
    .from(entries)
    .where(
      isAnyOf(
        entries.transferId,
        rows.map(({ id }) => id),
      ),
    );
  const byTransfer = groupBy(moved, ({ transferId }) => transferId);

  const lines = rows.map(({ id, kind, reference, createdAt, cashAfter }) => {
    const amountIn = (account: string): Minor =>
      byTransfer.get(id)?.find((entry) => entry.account === account)?.amount ?? 0;
    const taxes = TAX_ACCOUNTS.map((account) => ({ account, amount: amountIn(account) })).filter(
      ({ amount }) => amount !== 0,
    );
    return { id, kind, reference, createdAt, amount: amountIn('cash'), cashAfter, taxes };
  });
  return pageOf(lines, paging);
}
