import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ServerForm, Submit, useButtonForm } from '../forms/form';

/** One of a list of things that the player owns, with what can be done to it. */
export function Row({
  icon: Icon,
  title,
  about,
  children,
}: {
  icon: LucideIcon;
  title: string;
  about: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="row">
      <Icon />
      <p>
        <b>{title}</b>
        <small>{about}</small>
      </p>
      {children}
    </div>
  );
}

export function RowAction({
  hidden,
  children,
}: {
  hidden: Record<string, string | number>;
  children: ReactNode;
}): ReactNode {
  const form = useButtonForm((sent) => Object.entries(hidden).every(([name, value]) => sent[name] === String(value)));
  return (
    <ServerForm form={form} hidden={hidden}>
      <Submit quiet>{children}</Submit>
    </ServerForm>
  );
}
