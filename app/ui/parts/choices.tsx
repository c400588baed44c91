import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';

export interface Choice {
  to: string;
  label: ReactNode;
  current: boolean;
}

/** A row of links that filter a page. The filter is in the address, so Back restores it. */
export function Choices({
  look,
  label,
  choices,
}: {
  look: 'tabs' | 'chips' | 'chips wrapped';
  label: string;
  choices: Choice[];
}): ReactNode {
  return (
    <nav className={look} aria-label={label}>
      {choices.map(({ to, label: name, current }) => (
        <Link key={to} to={to} aria-current={current || undefined} preventScrollReset={look !== 'tabs'}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
