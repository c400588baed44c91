import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { opensOutside } from '~/rules/content';

/** A link that staff wrote. */
export function ContentLink({
  to,
  className,
  children,
}: {
  to: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return opensOutside(to) ? (
    <a className={className} href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    <Link className={className} to={to}>
      {children}
    </Link>
  );
}
