import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listAgents } from '~/domain/agents/programme';
import { Figures } from '~/ui/parts/figures';
import { Pager } from '~/ui/parts/pager';
import { percentText } from '../fields';
import { pageTools, playerName } from '../page';
import { optionsOf, StaffForm } from '../parts/form';
import { Panel, Tabs, YesOrNoQueue } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffAgents');
  const show = query.oneOf('show', ['applied', 'approved'] as const) ?? 'applied';
  const { items, hasMore } = await listAgents(services.db, show, paging);
  const all = items.map(({ agent: { playerId: id, code, rates, appliedAt }, player, members }) => ({
    id,
    name: playerName(player),
    rates: { revenue: percentText(rates.revenue), stakes: percentText(rates.stakes) },
    facts: [
      { label: text.identity, value: player.verifiedAt ? text.verified : text.unverified },
      { label: text.appliedAt, value: at(appliedAt) },
      ...(show === 'approved'
        ? [
            { label: text.code, value: code },
            { label: text.players, value: members },
          ]
        : []),
    ],
  }));
  return { text, show, all, page: paging.page, hasMore };
}

export { action } from '../act';

export default function Agents(): ReactNode {
  const { text, show, all, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['applied', 'approved'])} />
      </Panel>
      {show === 'applied' || all.length === 0 ? (
        <YesOrNoQueue text={text} items={all} />
      ) : (
        <div className="cards">
          {all.map(({ id, name, rates, facts }) => (
            <Panel key={id} title={name}>
              <StaffForm
                text={text}
                intents={['setRates']}
                hidden={{ id }}
                inputs={[{ name: 'revenue', value: rates.revenue }, { name: 'stakes', value: rates.stakes }, 'why']}
              >
                <Figures lines={facts} />
              </StaffForm>
            </Panel>
          ))}
        </div>
      )}
      <Pager {...paging} />
    </>
  );
}
