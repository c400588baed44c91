import { Link } from '@remix-run/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from './empty';

export interface FirstStep {
  title: string;
  hint: string;
  action: string;
  to: string;
}

/** Stands in for a form that the player cannot use until they have done something else. */
export function DoFirst({ step: { title, hint, action, to } }: { step: FirstStep }): ReactNode {
  return (
    <section className="panel">
      <Empty icon={ShieldCheck} title={title} hint={hint}>
        <Link className="button" to={to}>
          {action}
        </Link>
      </Empty>
    </section>
  );
}
