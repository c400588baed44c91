import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listMatches } from '~/domain/sports/catalogue';
import { SPORTS } from '~/rules/sports';
import { Choices } from '~/ui/parts/choices';
import { Pager } from '~/ui/parts/pager';
import { RefreshLink } from '~/ui/parts/refresh';
import { useHere } from '~/ui/shell/data';
import { Board } from '~/ui/sports/board';
import { SportsBar } from '~/ui/sports/filters';
import { queryOf } from '~/fields/query';
import { windowOf } from '~/views/list-filters';
import { boardOf } from '~/views/matches';

const PHASES = ['started', 'live', 'finished', 'upcoming'] as const;

export async function loader({ request, context }: LoaderFunctionArgs) {
  const query = queryOf(request);
  const sport = query.oneOf('sport', SPORTS) ?? 'football';
  const phase = query.oneOf('show', PHASES) ?? 'started';
  const paging = query.paging(50);
  // A match in play belongs to today even if it began before midnight.
  const today = phase === 'live' ? {} : windowOf(context, 'today');
  const { items, hasMore } = await listMatches(context.services, { phase, sport, ...today }, paging);
  return {
    text: context.visit.text('scores'),
    sport,
    phase,
    sections: await boardOf(context, items, { columns: 0, byDay: false }),
    page: paging.page,
    hasMore,
  };
}

export default function Scores(): ReactNode {
  const { text, sport, phase, sections, page, hasMore } = useLoaderData<typeof loader>();
  const here = useHere();
  return (
    <section className="panel">
      <SportsBar sport={sport} />
      <Choices
        look="chips"
        label={text.show}
        choices={PHASES.map((each) => ({ to: here({ show: each }), label: text[each], current: each === phase }))}
      />
      <RefreshLink />
      <Board sections={sections} empty={text.none} />
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
