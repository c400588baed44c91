import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { payoutDestination, verifyIdentity } from '~/domain/payments/identity';
import { Input, Select } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Empty } from '~/ui/parts/empty';
import { usePaths, useSite } from '~/ui/shell/data';
import { digitsField, nameField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { signedIn } from '~/web/guards';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const player = signedIn(context);
  const payee = await payoutDestination(services, services.db, player);
  return {
    text: visit.text('verify'),
    done: payee && visit.t('verify', 'doneHint', { name: player.name ?? '', destination: payee.label }),
    banks: visit.country === 'ng' && !payee ? await services.cashiers.ng.banks() : null,
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const names = z.object({ firstName: nameField('first-name-missing'), lastName: nameField('last-name-missing') });
  const nigerian = names
    .extend({
      idNumber: digitsField(/^\d{11}$/, 'bvn-invalid'),
      bank: digitsField(/^\w{3,10}$/, 'bank-invalid'),
      accountNumber: digitsField(/^\d{10}$/, 'bank-account-invalid'),
    })
    .transform(({ bank, accountNumber, ...identity }) => ({ ...identity, bank: { code: bank, accountNumber } }));
  return submitForm(args, {
    schema:
      visit.country === 'ng' ? nigerian : names.extend({ idNumber: digitsField(/^\d{7,9}$/, 'national-id-invalid') }),
    fields: { bank: ['bank-invalid'] },
    async run(identity) {
      const verified = await verifyIdentity(services, signedIn(args.context), identity);
      return verified.ok ? redirect(visit.pathTo('verify')) : verified;
    },
  });
}

export default function Verify(): ReactNode {
  const { text, done, banks } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'firstName' | 'lastName' | 'idNumber' | 'bank' | 'accountNumber'>();
  const { isSandbox } = useSite();
  const to = usePaths();
  return (
    <section className="panel">
      {done ? (
        <Empty icon={BadgeCheck} tone="good" title={text.done} hint={done}>
          <Link className="button" to={to('withdraw')}>
            {text.withdraw}
          </Link>
        </Empty>
      ) : (
        <ServerForm form={form}>
          <p>{text.why}</p>
          {isSandbox && <p className="notice warn">{text.sandbox}</p>}
          <Input field={fields.firstName} label={text.firstName} autoComplete="given-name" />
          <Input field={fields.lastName} label={text.lastName} autoComplete="family-name" />
          <Input
            field={fields.idNumber}
            label={banks ? text.bvn : text.nationalId}
            inputMode="numeric"
            autoComplete="off"
          />
          {banks && (
            <Select
              field={fields.bank}
              label={text.bank}
              options={[['', text.chooseBank], ...banks.map(({ code, name }): [string, string] => [code, name])]}
            />
          )}
          {banks && (
            <Input
              field={fields.accountNumber}
              label={text.accountNumber}
              hint={text.accountHint}
              inputMode="numeric"
              autoComplete="off"
            />
          )}
          <Submit>{text.submit}</Submit>
        </ServerForm>
      )}
    </section>
  );
}
