import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { startDeposit } from '~/domain/payments/deposits';
import { formatRate } from '~/rules/exact';
import { stakeText } from '~/rules/slip/figures';
import { newRequestId } from '~/rules/slip/state';
import { AmountInput } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Choices } from '~/ui/parts/choices';
import { useHere } from '~/ui/shell/data';
import { amountField, requestIdField } from '~/web/fields';
import { AMOUNT_REFUSALS, submitForm } from '~/web/forms';
import { returnPath, signedIn } from '~/web/guards';
import { queryOf } from '~/web/query';

export function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const {
    deposit: { min, max, suggested },
    tax,
  } = services.rules[visit.country];
  const chosen = queryOf(request).read('amount', amountField(visit.country)) ?? suggested[0] ?? min;
  return {
    text: visit.text('deposit'),
    requestId: newRequestId(),
    amount: stakeText(chosen),
    suggested: suggested.map(stakeText),
    limits: visit.t('deposit', 'limits', { min, max, country: visit.country }),
    taxNote: tax.deposit !== '0' && visit.t('deposit', 'taxNote', { rate: formatRate(tax.deposit) }),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ requestId: requestIdField, amount: amountField(visit.country) }),
    fields: { amount: AMOUNT_REFUSALS },
    async run(form) {
      const deposit = await startDeposit(services, signedIn(args.context), {
        ...form,
        statusPath: visit.pathTo('depositStatus'),
      });
      if (!deposit.ok) return deposit;
      const { checkoutUrl, reference, status } = deposit.value;
      if (!checkoutUrl || status !== 'pending') return redirect(visit.pathTo('depositStatus', { reference }));
      return redirect(checkoutUrl.startsWith('/') ? returnPath(visit, checkoutUrl) : checkoutUrl);
    },
  });
}

export default function Deposit(): ReactNode {
  // A suggested amount is a link, which starts the form afresh.
  return <DepositForm key={useLoaderData<typeof loader>().amount} />;
}

function DepositForm(): ReactNode {
  const { text, requestId, amount, suggested, limits, taxNote } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'amount'>({ amount });
  const here = useHere();
  const choices = suggested.map((each) => ({
    to: here({ amount: each }),
    label: each,
    current: each === fields.amount.value,
  }));
  return (
    <section className="panel">
      <ServerForm form={form} hidden={{ requestId }}>
        <p className="notice">{text.provider}</p>
        <AmountInput field={fields.amount} label={text.amount} hint={limits} />
        <Choices look="chips" label={text.suggested} choices={choices} />
        {taxNote && <p className="notice warn">{taxNote}</p>}
        <Submit>{text.submit}</Submit>
      </ServerForm>
    </section>
  );
}
