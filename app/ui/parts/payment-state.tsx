import { CircleCheck, CircleX, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PaymentStatus } from '~/domain/payments/tables';
import { Empty } from './empty';
import { Figures, type Figure } from './figures';
import { KeepChecking } from './refresh';

const LOOKS = {
  pending: { icon: Clock, tone: 'wait' },
  paid: { icon: CircleCheck, tone: 'good' },
  failed: { icon: CircleX, tone: 'bad' },
} as const;

interface Props {
  status: PaymentStatus;
  title: string;
  hint: string;
  figures: Figure[];
  children: ReactNode;
}

/** How a deposit or withdrawal stands. While it is pending, the page keeps checking. */
export function PaymentState({ status, title, hint, figures, children }: Props): ReactNode {
  return (
    <section className="panel">
      {status === 'pending' && <KeepChecking seconds={2} />}
      <Empty {...LOOKS[status]} title={title} hint={hint}>
        {children}
      </Empty>
      <div className="padded ruled">
        <Figures lines={figures} />
      </div>
    </section>
  );
}
