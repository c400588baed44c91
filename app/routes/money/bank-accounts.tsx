import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { Clock, Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { bankAccountsOf, removeBankAccount } from '~/domain/identity/bank-accounts';
import { maskNumber } from '~/rules/banking';
import { Empty } from '~/ui/parts/empty';
import { Saved } from '~/ui/parts/notice';
import { Row, RowAction } from '~/ui/parts/row';
import { usePaths } from '~/ui/shell/data';
import { idField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { signedIn } from '~/visit/guards';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const saved = await bankAccountsOf(services, services.db, signedIn(context).id);
  return {
    text: visit.text('banks'),
    accounts: saved.map(({ id, bankName, holder, number, awaitsStaff }) => ({
      id,
      title: `${bankName} ${maskNumber(number)}`,
      about: awaitsStaff ? visit.t('banks', 'beingChecked') : holder,
      awaitsStaff,
    })),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ id: idField }),
    async run({ id }) {
      const removed = await removeBankAccount(services.db, signedIn(args.context).id, id);
      return redirect(visit.pathTo('bankAccounts', { saved: removed.ok ? 'removed' : null }));
    },
  });
}

export default function BankAccounts(): ReactNode {
  const { text, accounts } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <>
      <Saved>{text.added}</Saved>
      {accounts.some(({ awaitsStaff }) => awaitsStaff) && <Saved what="waiting">{text.waiting}</Saved>}
      <Saved what="removed">{text.removed}</Saved>
      <section className="panel">
        {accounts.length === 0 && <Empty icon={Landmark} title={text.none} hint={text.noneHint} />}
        {accounts.map(({ id, title, about, awaitsStaff }) => (
          <Row key={id} icon={awaitsStaff ? Clock : Landmark} title={title} about={about}>
            <RowAction hidden={{ id }}>{text.remove}</RowAction>
          </Row>
        ))}
        <div className="form">
          <Link className="button wide" to={to('addBankAccount')}>
            {text.add}
          </Link>
        </div>
      </section>
    </>
  );
}
