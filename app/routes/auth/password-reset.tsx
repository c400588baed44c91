import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '~/ui/parts/empty';
import { nextOf } from '~/visit/login';
import { queryOf } from '~/fields/query';

export function loader({ request, context: { visit } }: LoaderFunctionArgs) {
  if (!queryOf(request).id('saved')) throw redirect(visit.pathTo('forgotPassword'));
  return { text: visit.text('auth'), login: visit.pathTo('login', { next: nextOf(request) }) };
}

export default function PasswordReset(): ReactNode {
  const { text, login } = useLoaderData<typeof loader>();
  return (
    <section className="panel">
      <Empty icon={CircleCheck} tone="good" title={text.resetDone} hint={text.resetDoneHint}>
        <Link className="button" to={login}>
          {text.logIn}
        </Link>
      </Empty>
    </section>
  );
}
