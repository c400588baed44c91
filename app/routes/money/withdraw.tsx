import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { payoutDestination } from '~/domain/payments/identity';
import { requestWithdrawal } from '~/domain/payments/withdrawals';
import { formatRate } from '~/rules/exact';
import { newRequestId } from '~/rules/slip/state';
import { AmountInput } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { useCash } from '~/ui/live/hooks';
import { Empty } from '~/ui/parts/empty';
import { Figures } from '~/ui/parts/figures';
import { useMoney, usePaths } from '~/ui/shell/data';
import { amountField, requestIdField } from '~/web/fields';
import { AMOUNT_REFUSALS, submitForm } from '~/web/forms';
import { signedIn } from '~/web/guards';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { withdrawal, tax } = services.rules[visit.country];
  return {
    text: visit.text('withdraw'),
    requestId: newRequestId(),
    destination: (await payoutDestination(services, services.db, signedIn(context)))?.label,
    limits: visit.t('withdraw', 'limits', { ...withdrawal, country: visit.country }),
    tax: visit.t('withdraw', tax.withdrawal === '0' ? 'nil' : 'taxOnTop', { rate: formatRate(tax.withdrawal) }),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ requestId: requestIdField, amount: amountField(visit.country) }),
    fields: { amount: AMOUNT_REFUSALS },
    async run(form) {
      const requested = await requestWithdrawal(services, signedIn(args.context), form);
      return requested.ok ? redirect(visit.pathTo('withdrawPending', { reference: requested.value })) : requested;
    },
  });
}

export default function Withdraw(): ReactNode {
  const { text, requestId, destination, limits, tax } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'amount'>();
  const available = useMoney()(useCash());
  const to = usePaths();
  return (
    <section className="panel">
      {destination ? (
        <ServerForm form={form} hidden={{ requestId }}>
          <Figures
            lines={[
              { label: text.available, value: available },
              { label: text.to, value: destination },
              { label: text.tax, value: tax },
            ]}
          />
          <AmountInput field={fields.amount} label={text.amount} hint={limits} />
          <Submit>{text.submit}</Submit>
        </ServerForm>
      ) : (
        <Empty icon={ShieldCheck} title={text.verifyFirst} hint={text.verifyHint}>
          <Link className="button" to={to('verify')}>
            {text.verify}
          </Link>
        </Empty>
      )}
    </section>
  );
}
