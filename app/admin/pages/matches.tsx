import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listMatches } from '~/domain/sports/catalogue';
import { newRequestId } from '~/rules/slip/state';
import { SPORTS } from '~/rules/sports';
import { plainText } from '~/web/fields';
import { matchTitle } from '~/web/views/labels';
import { pageTools } from '../page';
import { FilterForm, FoldedForm, optionsOf } from '../parts/form';
import { Cell, List, Panel, StaffLink, Tabs } from '../parts/panels';

const PHASES = ['upcoming', 'live', 'started', 'outrights'] as const;

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffTrading');
  const { visit } = args.context;
  const phase = query.oneOf('phase', PHASES) ?? 'upcoming';
  const filter = { sport: query.oneOf('sport', SPORTS), search: query.read('q', plainText(80)) || undefined };
  const { items, hasMore } = await listMatches(
    services,
    phase === 'outrights' ? { ...filter, phase: 'any', outrights: true } : { ...filter, phase },
    paging,
  );
  return {
    text,
    phase,
    sports: optionsOf(visit.text('sportNames'), SPORTS),
    requestId: newRequestId(),
    matches: items.map(({ match, league }) => ({
      id: match.id,
      title: matchTitle(visit, match),
      league: `${league.region} · ${league.name}`,
      at: at(match.startsAt),
      source: match.source,
      status: text[match.isHalted ? 'halted' : match.status],
    })),
    page: paging.page,
    hasMore,
  };
}

export { action } from '../act';

export default function Matches(): ReactNode {
  const { text, phase, sports, requestId, matches, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <FoldedForm
          title={text.newMatch}
          text={text}
          intents={['create']}
          hidden={{ requestId }}
          inputs={[
            { name: 'sport', options: sports },
            'region',
            'league',
            'home',
            'away',
            { name: 'startsAt', kind: 'datetime-local' },
          ]}
        />
      </Panel>
      <Panel>
        <Tabs name="phase" label={text.status} current={phase} options={optionsOf(text, PHASES)} />
        <FilterForm
          text={text}
          keep={{ phase }}
          inputs={['q', { name: 'sport', options: [['', text.any], ...sports] }]}
        />
        <List
          {...paging}
          none={text.none}
          heads={[text.match, text.startsAt, text.source, text.status]}
          rows={matches.map(({ id, title, league, at, source, status }) => [
            <Cell key="match" about={league}>
              <StaffLink to="match" query={{ id }}>
                {title}
              </StaffLink>
            </Cell>,
            at,
            source,
            status,
          ])}
        />
      </Panel>
    </>
  );
}
