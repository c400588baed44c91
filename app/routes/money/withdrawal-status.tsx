import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { findOwnPayment } from '~/domain/payments/records';
import { screenAt } from '~/routes';
import { PaymentState } from '~/ui/parts/payment-state';
import { usePaths } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { paymentView, referenceInAddress } from '~/views/payments';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const withdrawal = await findOwnPayment(services.db, signedIn(context).id, 'payout', referenceInAddress(request));
  if (!withdrawal) throw redirect(visit.pathTo('withdraw'));
  // The address tells the truth too: only a paid withdrawal is shown as a success.
  const screen = withdrawal.status === 'paid' ? 'withdrawPaid' : 'withdrawPending';
  if (screenAt(new URL(request.url).pathname)?.name !== screen)
    throw redirect(visit.pathTo(screen, { reference: withdrawal.reference }));
  return { all: visit.t('withdraw', 'all'), payment: paymentView(context, withdrawal) };
}

export default function WithdrawalStatus(): ReactNode {
  const { all, payment } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <PaymentState payment={payment}>
      <Link className="button quiet" to={to('withdrawals')}>
        {all}
      </Link>
    </PaymentState>
  );
}
