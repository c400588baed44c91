import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { ChevronRight, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { listPayments } from '~/domain/payments/records';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { Timeline } from '~/ui/parts/payment-state';
import { useMoney, usePaths } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { queryOf } from '~/fields/query';
import { timelineOf } from '~/views/payments';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const paging = queryOf(request).paging(10);
  const { items, hasMore } = await listPayments(services.db, signedIn(context).id, 'payout', paging);
  const withdrawals = items.map((payment) => {
    const { reference, party, amount, status } = payment;
    return {
      reference,
      party,
      amount,
      status,
      label: visit.t('paymentTags', status),
      timeline: timelineOf(visit, payment),
    };
  });
  return { text: visit.text('withdrawals'), withdrawals, page: paging.page, hasMore };
}

export default function Withdrawals(): ReactNode {
  const { text, withdrawals, page, hasMore } = useLoaderData<typeof loader>();
  const money = useMoney();
  const to = usePaths();
  return (
    <>
      {withdrawals.length === 0 && (
        <section className="panel">
          <Empty icon={ListChecks} title={text.none}>
            <Link className="button" to={to('withdraw')}>
              {text.withdraw}
            </Link>
          </Empty>
        </section>
      )}
      <div className="tickets">
        {withdrawals.map(({ reference, party, amount, status, label, timeline }) => (
          <article className="panel" key={reference}>
            <Link className="ticket-head" to={to('withdrawPending', { reference })}>
              <div>
                <b>{money(amount)}</b>
                <small>{party}</small>
              </div>
              <b className={`tag ${status}`}>{label}</b>
              <ChevronRight />
            </Link>
            <Timeline steps={timeline} />
          </article>
        ))}
      </div>
      <Pager page={page} hasMore={hasMore} />
    </>
  );
}
