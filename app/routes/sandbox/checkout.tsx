import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { endSandboxPayment, findSandboxPayment, type SandboxPayment } from '~/providers/sandbox/pay';
import { formatAmount } from '~/rules/money';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Empty } from '~/ui/parts/empty';
import { referenceField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { returnPath } from '~/web/guards';
import { found, queryOf } from '~/web/query';

async function paymentOf({ request, context: { services } }: LoaderFunctionArgs): Promise<SandboxPayment> {
  const payment = await findSandboxPayment(services.db, queryOf(request).read('reference', referenceField) ?? '');
  return found(services.settings.MODE === 'sandbox' && payment?.direction === 'deposit' && payment);
}

export async function loader(args: LoaderFunctionArgs) {
  const { services, visit } = args.context;
  const { amount, currency, outcome, returnPath: back } = await paymentOf(args);
  if (outcome) throw redirect(returnPath(visit, back));
  return {
    text: visit.text('checkout'),
    title: visit.t('checkout', 'title', {
      amount: `${currency} ${formatAmount(amount)}`,
      brand: services.settings.BRAND,
    }),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const payment = await paymentOf(args);
  return submitForm(args, {
    schema: z.object({ intent: z.enum(['paid', 'failed']) }),
    async run({ intent }) {
      await endSandboxPayment(services, payment.reference, intent);
      return redirect(returnPath(visit, payment.returnPath));
    },
  });
}

/** Stands in for a provider's own page. */
export default function SandboxCheckout(): ReactNode {
  const { text, title } = useLoaderData<typeof loader>();
  const [pay] = useServerForm(undefined, ({ intent }) => intent !== 'failed');
  const [cancel] = useServerForm(undefined, ({ intent }) => intent === 'failed');
  return (
    <section className="panel">
      <Empty icon={Landmark} title={title} hint={text.hint} />
      <ServerForm form={pay} hidden={{ intent: 'paid' }}>
        <Submit>{text.pay}</Submit>
      </ServerForm>
      <ServerForm form={cancel} hidden={{ intent: 'failed' }}>
        <Submit quiet>{text.cancel}</Submit>
      </ServerForm>
    </section>
  );
}

export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
