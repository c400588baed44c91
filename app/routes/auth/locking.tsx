import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { LockKeyhole, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { lockedUntil } from '~/domain/players/login';
import { standingOf } from '~/domain/protection/standing';
import { parseContact } from '~/rules/contact';
import type { BreakKind } from '~/rules/protection';
import { Empty } from '~/ui/parts/empty';
import { draftOf } from '~/visit/draft';
import { momentLabel } from '~/views/labels';

export async function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  const { t, player, country, pathTo } = visit;
  const view = (
    state: 'locked' | 'free' | BreakKind,
    until: Date | null,
    ...links: ('withdraw' | 'myBets' | 'forgotPassword' | 'home')[]
  ) => ({
    isFree: state === 'free',
    title: t('locking', state),
    hint: t('locking', `${state}-hint`, { until: until ? momentLabel(until, country) : '' }),
    links: links.map((name) => ({ to: pathTo(name), label: t('locking', name) })),
  });

  const onBreak = player && (await standingOf(services.db, player.id, services.clock.now())).onBreak;
  if (onBreak) return view(onBreak.kind, onBreak.until, 'withdraw', 'myBets');
  const typed = parseContact(draftOf(visit).playerAccount ?? '', country);
  const until = typed.ok && !player && (await lockedUntil(services, country, typed.value));
  return until ? view('locked', until, 'forgotPassword') : view('free', null, 'home');
}

export default function Locking(): ReactNode {
  const { isFree, title, hint, links } = useLoaderData<typeof loader>();
  return (
    <section className="panel">
      <Empty icon={isFree ? LockOpen : LockKeyhole} tone={isFree ? undefined : 'wait'} title={title} hint={hint}>
        {links.map(({ to, label }, index) => (
          <Link key={to} className={index === 0 ? 'button' : 'button quiet'} to={to}>
            {label}
          </Link>
        ))}
      </Empty>
    </section>
  );
}
