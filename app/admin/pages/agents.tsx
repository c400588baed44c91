import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { eq } from 'drizzle-orm';
import type { ReactNode } from 'react';
import { decideAgent, listAgents, setAgentRates } from '~/domain/agents/programme';
import { agents, type Agent } from '~/domain/agents/tables';
import type { Services } from '~/domain/services';
import { Pager } from '~/ui/parts/pager';
import { idField } from '~/fields/common';
import { found } from '~/fields/query';
import { rateDoubt } from '../doubts';
import { optionalWhy, percentField, percentText, WHY } from '../fields';
import { staffForm, type StaffForms, type Typed } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools, playerName, type PageTools } from '../page';
import { optionsOf, Refused } from '../parts/form';
import { Panel, Queue, Tabs } from '../parts/panels';

function typedRates({ rates }: Pick<Agent, 'rates'>): Typed {
  return { revenue: percentText(rates.revenue), stakes: percentText(rates.stakes) };
}

function formsOf(page: PageTools<'staffAgents'>): StaffForms<'pass' | 'fail' | 'setRates'> {
  const { text } = page;
  const subject = ({ id }: { id: number }): string => `player ${id}`;
  const findAgent = async (id: number, { db }: Services): Promise<Agent | undefined> =>
    (await db.select().from(agents).where(eq(agents.playerId, id)))[0];
  const verdict = (status: 'approved' | 'rejected'): StaffForms[string] =>
    staffForm(
      { id: idField, ...optionalWhy(text) },
      {
        subject,
        state: async ({ id }, services) => ({ agent: (await findAgent(id, services))?.status }),
        run: ({ id }, services, { by }) => decideAgent(services, id, status, by),
      },
    );
  return {
    pass: verdict('approved'),
    fail: verdict('rejected'),
    setRates: staffForm(
      { id: idField, revenue: percentField(), stakes: percentField(10), ...WHY },
      {
        subject,
        saved: async ({ id }, services) => typedRates(found(await findAgent(id, services))),
        async doubts(typed, services) {
          const { rates } = found(await findAgent(typed.id, services));
          return (['revenue', 'stakes'] as const).map((name) => rateDoubt(page, text[name], rates[name], typed[name]));
        },
        run: ({ id, revenue, stakes }, services) => setAgentRates(services, id, { revenue, stakes }),
      },
    ),
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffAgents');
  const { services, query, paging, text, at } = page;
  const show = query.oneOf('show', ['applied', 'approved'] as const) ?? 'applied';
  const { items, hasMore } = await listAgents(services.db, show, paging);
  const forms = formsOf(page);
  const all = items.map(({ agent: { playerId: id, code, rates, appliedAt }, player, members }) => ({
    id,
    name: playerName(player),
    form:
      show === 'applied'
        ? formView(page, forms, ['pass', 'fail'], { keys: { id } })
        : formView(page, forms, ['setRates'], { keys: { id }, saved: typedRates({ rates }) }),
    details: [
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

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffAgents');
  return submitStaffForm(page, 'agents', formsOf(page));
}

export default function Agents(): ReactNode {
  const { text, show, all, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['applied', 'approved'])} />
      </Panel>
      <Queue none={text.none} items={all} />
      <Pager {...paging} />
    </>
  );
}
