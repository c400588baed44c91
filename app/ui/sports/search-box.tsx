import { Form } from '@remix-run/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths, useSite } from '../shell/data';

export function SearchBox({ typed = '', label }: { typed?: string; label?: string }): ReactNode {
  const { search, searchHint } = useSite().text.shell;
  return (
    <Form className="search control" role="search" aria-label={label} action={usePaths()('searchResults')}>
      <input
        key={typed}
        type="search"
        name="q"
        defaultValue={typed}
        placeholder={searchHint}
        aria-label={searchHint}
        maxLength={80}
      />
      <button className="icon" aria-label={search}>
        <Search />
      </button>
    </Form>
  );
}
