import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '~/ui/parts/empty';
import { usePaths } from '~/ui/shell/data';
import { afterLogin } from '~/visit/guards';
import { nextOf } from '~/visit/login';
import { queryOf } from '~/fields/query';

export function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  if (!visit.player || !queryOf(request).id('saved')) throw redirect(visit.pathTo('register'));
  return {
    text: visit.text('auth'),
    welcome: visit.t('auth', 'welcome', { brand: services.house[visit.country].site.brand }),
    next: afterLogin(context, nextOf(request)),
  };
}

export default function Registered(): ReactNode {
  const { text, welcome, next } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <section className="panel">
      <Empty icon={PartyPopper} tone="good" title={welcome} hint={text.welcomeHint}>
        <Link className="button" to={to('deposit')}>
          {text.firstDeposit}
        </Link>
        <Link className="button quiet" to={next}>
          {text.carryOn}
        </Link>
      </Empty>
    </section>
  );
}
