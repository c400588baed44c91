import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  hint?: string;
  /** Colours the icon, for the end of a task rather than an empty list. */
  tone?: 'good' | 'bad' | 'wait';
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, tone, children }: Props): ReactNode {
  return (
    <div className={`empty ${tone ?? ''}`} role={tone && 'status'}>
      <Icon />
      <h2>{title}</h2>
      {hint && <p>{hint}</p>}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}
