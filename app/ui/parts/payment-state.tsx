import { CircleAlert, CircleCheck, CircleX, Clock, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PaymentStatus } from '~/rules/payment-states';
import { Empty } from './empty';
import { Figures } from './figures';
import { KeepChecking } from './refresh';

export interface PaymentView {
  status: PaymentStatus;
  title: string;
  hint: string;
  figures: { label: string; value: string }[];
  timeline: TimelineStep[];
  /** How often to look for news, in seconds. Null when none is expected soon. */
  checkEvery: number | null;
}

export interface TimelineStep {
  label: string;
  at: string;
  note?: string;
}

const LOOKS: Record<PaymentStatus, { icon: LucideIcon; tone: 'wait' | 'good' | 'bad' }> = {
  review: { icon: Clock, tone: 'wait' },
  pending: { icon: Clock, tone: 'wait' },
  held: { icon: CircleAlert, tone: 'wait' },
  paid: { icon: CircleCheck, tone: 'good' },
  failed: { icon: CircleX, tone: 'bad' },
  returned: { icon: Undo2, tone: 'bad' },
};

/** How a deposit or withdrawal stands. */
export function PaymentState({ payment, children }: { payment: PaymentView; children: ReactNode }): ReactNode {
  const { status, title, hint, figures, timeline, checkEvery } = payment;
  return (
    <section className="panel">
      {checkEvery !== null && <KeepChecking seconds={checkEvery} />}
      <Empty {...LOOKS[status]} title={title} hint={hint}>
        {children}
      </Empty>
      <div className="padded ruled">
        <Figures lines={figures} />
        <Timeline steps={timeline} />
      </div>
    </section>
  );
}

export function Timeline({ steps }: { steps: TimelineStep[] }): ReactNode {
  return (
    <ol className="timeline">
      {steps.map(({ label, at, note }, index) => (
        <li key={index}>
          <b>{label}</b> <small>{at}</small>
          {note && <p>{note}</p>}
        </li>
      ))}
    </ol>
  );
}
