import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { freshDeposit } from '~/domain/payments/reconcile';
import { PaymentState } from '~/ui/parts/payment-state';
import { usePaths, useShell } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { paymentView, referenceInAddress } from '~/views/payments';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const deposit = await freshDeposit(services, signedIn(context).id, referenceInAddress(request));
  if (!deposit) throw redirect(visit.pathTo('deposit'));
  const { status, provider, reference, checkoutUrl } = deposit;
  const text = visit.text('deposit');
  const payment = paymentView(context, deposit);
  const isPrompted = provider === 'mpesa' && status === 'pending';
  const sandboxPhone = isPrompted && services.providers.depositsStoodIn.ke && visit.pathTo('checkout', { reference });
  return {
    text,
    payment: isPrompted ? { ...payment, hint: text.promptHint } : payment,
    pay:
      status === 'pending' &&
      (checkoutUrl
        ? { to: checkoutUrl, label: text.backToCheckout }
        : sandboxPhone && { to: sandboxPhone, label: text.sandboxPhone }),
  };
}

export default function DepositStatus(): ReactNode {
  const { text, payment, pay } = useLoaderData<typeof loader>();
  const hasPicks = useShell().slip.picks.length > 0;
  const to = usePaths();
  return (
    <PaymentState payment={payment}>
      {pay && (
        <a className="button" href={pay.to}>
          {pay.label}
        </a>
      )}
      {payment.status === 'paid' && (
        <Link className="button" to={to(hasPicks ? 'slip' : 'sports')}>
          {hasPicks ? text.toSlip : text.startBetting}
        </Link>
      )}
      {payment.status === 'failed' && (
        <Link className="button" to={to('deposit')}>
          {text.tryAgain}
        </Link>
      )}
    </PaymentState>
  );
}
