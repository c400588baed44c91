import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listAdjustments } from '~/domain/wallet/adjustments';
import { formatMoney } from '~/rules/money';
import { fill } from '~/rules/text';
import { Pager } from '~/ui/parts/pager';
import { pageTools, playerName } from '../page';
import { optionsOf } from '../parts/form';
import { Cell, List, Panel, Tabs, YesOrNoQueue } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffAdjustments');
  const show = query.oneOf('show', ['waiting', 'decided']) ?? 'waiting';
  const { items, hasMore } = await listAdjustments(services.db, show === 'waiting', paging);
  const all = items.map(({ adjustment: { id, amount, reason, askedBy, decidedBy, status, createdAt }, player }) => ({
    id,
    name: fill(amount > 0 ? text.credit : text.debit, { amount: formatMoney(Math.abs(amount), player.country) }),
    verdict: `${text[status]} · ${decidedBy}`,
    facts: [
      { label: text.player, value: playerName(player) },
      { label: text.why, value: reason },
      { label: text.askedBy, value: `${askedBy} · ${at(createdAt)}` },
    ],
  }));
  return { text, show, all, page: paging.page, hasMore };
}

export { action } from '../act';

export default function Adjustments(): ReactNode {
  const { text, show, all, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['waiting', 'decided'])} />
        {show === 'decided' && (
          <List
            none={text.none}
            heads={[text.adjustment, text.status]}
            rows={all.map(({ name, facts, verdict }) => [
              <Cell key="about" about={facts.map(({ value }) => value).join(' · ')}>
                {name}
              </Cell>,
              verdict,
            ])}
          />
        )}
      </Panel>
      {show === 'waiting' && <YesOrNoQueue text={text} items={all} />}
      <Pager {...paging} />
    </>
  );
}
