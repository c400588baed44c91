import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { awaitsIdentity } from '~/domain/payments/awaiting-identity';
import { methodOf } from '~/domain/payments/methods';
import { freshDeposit } from '~/domain/payments/reconcile';
import { PaymentState } from '~/ui/parts/payment-state';
import { usePaths, useShell } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { paymentView, referenceInAddress } from '~/views/payments';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const deposit = await freshDeposit(services, signedIn(context).id, referenceInAddress(request));
  if (!deposit) throw redirect(visit.pathTo('deposit'));
  const { status, reference, checkoutUrl } = deposit;
  const text = visit.text('deposit');
  const payment = paymentView(context, deposit);
  const method = methodOf(services, deposit);
  const isPrompted = method?.deposits?.flow === 'prompt' && status === 'pending';
  const sandboxPhone = isPrompted && method.isStoodIn && visit.pathTo('checkout', { reference });
  return {
    text,
    payment: isPrompted ? { ...payment, hint: visit.t('deposit', 'promptHint', { method: method.label }) } : payment,
    verify: awaitsIdentity(deposit) && visit.t('firstSteps', 'verify'),
    pay:
      status === 'pending' &&
      (checkoutUrl
        ? { to: checkoutUrl, label: text.backToCheckout }
        : sandboxPhone && { to: sandboxPhone, label: text.sandboxPhone }),
  };
}

export default function DepositStatus(): ReactNode {
  const { text, payment, pay, verify } = useLoaderData<typeof loader>();
  const hasPicks = useShell().slip.picks.length > 0;
  const to = usePaths();
  return (
    <PaymentState payment={payment}>
      {pay && (
        <a className="button" href={pay.to}>
          {pay.label}
        </a>
      )}
      {verify && (
        <Link className="button" to={to('verify')}>
          {verify}
        </Link>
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
