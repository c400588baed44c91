import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { PaymentState } from '~/ui/parts/payment-state';
import { usePaths, useShell } from '~/ui/shell/data';
import { paymentFigures, paymentInAddress } from '~/web/views/payments';

export async function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  const deposit = await paymentInAddress(args, 'deposit');
  return {
    text: visit.text('deposit'),
    status: deposit.status,
    checkoutUrl: deposit.checkoutUrl,
    figures: paymentFigures(visit, deposit),
  };
}

export default function DepositStatus(): ReactNode {
  const { text, status, checkoutUrl, figures } = useLoaderData<typeof loader>();
  const hasPicks = useShell().slip.picks.length > 0;
  const to = usePaths();
  return (
    <PaymentState status={status} title={text[status]} hint={text[`${status}Hint`]} figures={figures}>
      {status === 'pending' && checkoutUrl && (
        <a className="button quiet" href={checkoutUrl}>
          {text.backToCheckout}
        </a>
      )}
      {status === 'paid' && (
        <Link className="button" to={to(hasPicks ? 'slip' : 'sports')}>
          {hasPicks ? text.toSlip : text.startBetting}
        </Link>
      )}
      {status === 'failed' && (
        <Link className="button" to={to('deposit')}>
          {text.tryAgain}
        </Link>
      )}
    </PaymentState>
  );
}
