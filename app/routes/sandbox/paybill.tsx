import { redirect, type ActionFunctionArgs, type AppLoadContext, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { offeredMethods } from '~/domain/payments/methods';
import { payBillAccountOf } from '~/domain/payments/paybill';
import type { PayBill } from '~/providers/payments/provider';
import { payByPayBill } from '~/providers/sandbox/daraja';
import { refuse } from '~/rules/refusal';
import { AmountInput, Input } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { Empty } from '~/ui/parts/empty';
import { controlsOf } from '~/fields/controls';
import { amountField, plainText } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { signedIn } from '~/visit/guards';
import { found } from '~/fields/query';

function stoodInPayBill({ services, visit }: AppLoadContext): PayBill {
  return found(offeredMethods(services, visit.country).find(({ payBill, isStoodIn }) => payBill && isStoodIn)?.payBill);
}

function schemaOf({ country }: PayBill) {
  return z.object({ account: plainText(20), amount: amountField(country) });
}

export function loader({ context }: LoaderFunctionArgs) {
  const schema = schemaOf(stoodInPayBill(context));
  return {
    controls: controlsOf(schema),
    text: context.visit.text('payBill'),
    account: payBillAccountOf(signedIn(context)),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const payBill = stoodInPayBill(args.context);
  return submitForm(args, {
    schema: schemaOf(payBill),
    async run({ account, amount }) {
      await payBill.register();
      const receipt = await payByPayBill(services, account, amount);
      return receipt ? redirect(visit.pathTo('statement')) : refuse('paybill-rejected');
    },
  });
}

/** Stands in for the phone's own M-Pesa menu. */
export default function SandboxPayBill(): ReactNode {
  const { text, account } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>({ account });
  return (
    <section className="panel">
      <Empty icon={Smartphone} title={text.title} hint={text.hint} />
      <ServerForm form={form}>
        <Input field={fields.account} label={text.account} autoComplete="off" />
        <AmountInput field={fields.amount} label={text.amount} />
        <Submit>{text.submit}</Submit>
      </ServerForm>
    </section>
  );
}

export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
