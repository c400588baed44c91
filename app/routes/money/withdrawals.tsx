import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { listPayments } from '~/domain/payments/records';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { useMoney, usePaths } from '~/ui/shell/data';
import { signedIn } from '~/web/guards';
import { queryOf } from '~/web/query';
import { momentLabel } from '~/web/views/labels';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await listPayments(services.db, signedIn(context).id, 'payout', paging);
  const withdrawals = items.map(({ reference, destinationLabel, amount, status, createdAt }) => ({
    reference,
    destinationLabel,
    amount,
    status,
    at: momentLabel(createdAt, visit.country),
  }));
  return { text: visit.text('withdrawals'), withdrawals, page: paging.page, hasMore };
}

export default function Withdrawals(): ReactNode {
  const { text, withdrawals, page, hasMore } = useLoaderData<typeof loader>();
  const money = useMoney();
  const to = usePaths();
  return (
    <section className="panel">
      {withdrawals.length === 0 ? (
        <Empty icon={ListChecks} title={text.none}>
          <Link className="button" to={to('withdraw')}>
            {text.withdraw}
          </Link>
        </Empty>
      ) : (
        <table className="table">
          <thead>
            <tr>
              <th>{text.to}</th>
              <th>{text.amount}</th>
              <th>{text.status}</th>
            </tr>
          </thead>
          <tbody>
            {withdrawals.map(({ reference, destinationLabel, amount, status, at }) => (
              <tr key={reference}>
                <td>
                  <Link to={to('withdrawPending', { reference })}>{destinationLabel}</Link>
                  <small>{at}</small>
                </td>
                <td>{money(amount)}</td>
                <td>
                  <b className={`tag ${status}`}>{text[status]}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
