import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listMatches } from '~/domain/sports/catalogue';
import { Pager } from '~/ui/parts/pager';
import { Board } from '~/ui/sports/board';
import { SearchBox } from '~/ui/sports/search-box';
import { plainText } from '~/fields/common';
import { queryOf } from '~/fields/query';
import { rememberSearch } from '~/visit/recent-searches';
import { boardOf } from '~/views/matches';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const query = queryOf(request);
  const search = query.read('q', plainText(80));
  if (!search) throw redirect(visit.pathTo('search'));

  const paging = query.paging(30);
  const { items, hasMore } = await listMatches(services, { phase: 'open', search }, paging);
  if (items.length > 0) rememberSearch(visit, search);
  return {
    search,
    empty: visit.t('search', 'nothing', { search }),
    sections: await boardOf(context, items),
    page: paging.page,
    hasMore,
  };
}

export default function SearchResults(): ReactNode {
  const { search, empty, sections, page, hasMore } = useLoaderData<typeof loader>();
  return (
    <section className="panel">
      <div className="padded">
        <SearchBox typed={search} />
      </div>
      <Board sections={sections} empty={empty} />
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
