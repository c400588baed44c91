import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { screenAt } from '~/routes';
import { PaymentState } from '~/ui/parts/payment-state';
import { usePaths } from '~/ui/shell/data';
import { paymentFigures, paymentInAddress } from '~/web/views/payments';

export async function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  const withdrawal = await paymentInAddress(args, 'payout');
  const { status, reference } = withdrawal;
  // The address tells the truth too: only a paid withdrawal is shown as a success.
  const screen = status === 'paid' ? 'withdrawPaid' : 'withdrawPending';
  if (screenAt(new URL(args.request.url).pathname)?.name !== screen)
    throw redirect(visit.pathTo(screen, { reference }));
  return { text: visit.text('withdraw'), status, figures: paymentFigures(visit, withdrawal) };
}

export default function WithdrawalStatus(): ReactNode {
  const { text, status, figures } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <PaymentState status={status} title={text[status]} hint={text[`${status}Hint`]} figures={figures}>
      <Link className="button quiet" to={to('withdrawals')}>
        {text.all}
      </Link>
    </PaymentState>
  );
}
