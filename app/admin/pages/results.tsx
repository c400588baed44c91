import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { awaitingStaff } from '~/domain/sports/staff-results';
import { matchTitle } from '~/views/labels';
import { pageTools } from '../page';
import { Cell, List, Panel, StaffLink } from '../parts/panels';
import { needInWords } from '../result-words';

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffTrading');
  const { services, paging, text, at } = page;
  const { items, hasMore } = await awaitingStaff(services, paging);
  const matches = items.map(({ match, league }) => ({
    id: match.id,
    title: matchTitle(args.context.visit, match),
    about: `${league.region} · ${league.name}. ${needInWords(page, { match, league })}`,
    at: at(match.startsAt),
  }));
  return { text, matches, page: paging.page, hasMore };
}

export default function Results(): ReactNode {
  const { text, matches, ...paging } = useLoaderData<typeof loader>();
  return (
    <Panel>
      <List
        {...paging}
        none={text.noneWaiting}
        heads={[text.match, text.startsAt]}
        rows={matches.map(({ id, title, about, at }) => [
          <Cell key="match" about={about}>
            <StaffLink to="match" query={{ id }}>
              {title}
            </StaffLink>
          </Cell>,
          at,
        ])}
      />
    </Panel>
  );
}
