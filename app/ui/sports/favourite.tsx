import { Link, useFetcher } from '@remix-run/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { fill } from '~/lib/text';
import { Csrf } from '../forms/csrf';
import { useHere, usePaths, useShell, useSite } from '../shell/data';

interface Props {
  kind: 'match' | 'league';
  id: number;
  name: string;
  isFavourite: boolean;
}

export function FavouriteButton({ kind, id, name, isFavourite }: Props): ReactNode {
  const label = fill(useSite().text.sports.favourite, { name });
  const { player } = useShell();
  const fetcher = useFetcher<{ form?: { error?: Record<string, string[]> } }>();
  const to = usePaths();
  const back = useHere()();
  if (!player)
    return (
      <Link className="icon" to={to('login', { next: back })} aria-label={label}>
        <Star />
      </Link>
    );

  const isOn = fetcher.formData ? fetcher.formData.get('intent') === 'like' : isFavourite;
  const problem = fetcher.data?.form?.error?.[''];
  return (
    <fetcher.Form method="post" action={to('favourites')} preventScrollReset>
      <Csrf />
      {Object.entries({ kind, targetId: id, back }).map(([field, value]) => (
        <input key={field} type="hidden" name={field} value={value} />
      ))}
      <button
        className="icon star"
        name="intent"
        value={isOn ? 'unlike' : 'like'}
        aria-pressed={isOn}
        aria-label={label}
      >
        <Star />
      </button>
      {problem && (
        <span className="toast" role="alert">
          {problem}
        </span>
      )}
    </fetcher.Form>
  );
}
