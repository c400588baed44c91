import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { fill } from '~/lib/text';
import { useHere, useSite } from '../shell/data';

export function Pager({ page, hasMore }: { page: number; hasMore: boolean }): ReactNode {
  const { shell } = useSite().text;
  const here = useHere();
  if (page === 1 && !hasMore) return null;
  return (
    <nav className="pager" aria-label={shell.pages}>
      {page > 1 ? (
        <Link className="button quiet" rel="prev" to={here({ page: page > 2 ? page - 1 : null })}>
          {shell.previous}
        </Link>
      ) : (
        <i />
      )}
      <span>{fill(shell.page, { page })}</span>
      {hasMore ? (
        <Link className="button quiet" rel="next" to={here({ page: page + 1 })}>
          {shell.next}
        </Link>
      ) : (
        <i />
      )}
    </nav>
  );
}
