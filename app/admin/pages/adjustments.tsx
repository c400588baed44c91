import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { debitRefusal, listAdjustments } from '~/domain/wallet/adjustments';
import { walletOf } from '~/domain/wallet/ledger';
import { absolute, formatMoney, plus, type Minor } from '~/rules/money';
import { Pager } from '~/ui/parts/pager';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools, playerName } from '../page';
import { optionsOf, Refused } from '../parts/form';
import { Cell, List, Panel, Queue, Tabs } from '../parts/panels';
import { adjustmentForms } from './adjustments.forms';

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffAdjustments');
  const { services, query, paging, text, at } = page;
  const show = query.oneOf('show', ['waiting', 'decided']) ?? 'waiting';
  const { items, hasMore } = await listAdjustments(services.db, show === 'waiting', paging);
  const forms = adjustmentForms(page);
  const all = await Promise.all(
    items.map(async ({ adjustment: { id, amount, reason, askedBy, decidedBy, status, createdAt }, player }) => {
      const money = (value: Minor): string => formatMoney(value, player.country);
      const wallet = status === 'waiting' && (await walletOf(services.db, player.id));
      return {
        id,
        name: page.t('staffAdjustments', amount > 0 ? 'credit' : 'debit', { amount: money(absolute(amount)) }),
        verdict: `${text[status]} · ${decidedBy}`,
        details: [
          { label: text.player, value: playerName(player) },
          { label: text.why, value: reason },
          { label: text.askedBy, value: `${askedBy} · ${at(createdAt)}` },
          ...(wallet
            ? [
                { label: text.balanceNow, value: money(wallet.cash) },
                {
                  label: text.balanceAfter,
                  value: debitRefusal(amount, wallet.cash, player.country)
                    ? text.tooLow
                    : money(plus(wallet.cash, amount)),
                },
              ]
            : []),
        ],
        form: formView(page, forms, ['pass', 'fail'], {
          keys: { id },
          unseen: { shownCash: String(wallet ? wallet.cash : 0) },
        }),
      };
    }),
  );
  return { text, show, all, page: paging.page, hasMore };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffAdjustments');
  return submitStaffForm(page, 'adjustments', adjustmentForms(page));
}

export default function Adjustments(): ReactNode {
  const { text, show, all, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['waiting', 'decided'])} />
        {show === 'decided' && (
          <List
            none={text.none}
            heads={[text.adjustment, text.status]}
            rows={all.map(({ name, details, verdict }) => [
              <Cell key="about" about={details.map(({ value }) => value).join(' · ')}>
                {name}
              </Cell>,
              verdict,
            ])}
          />
        )}
      </Panel>
      {show === 'waiting' && <Queue none={text.none} items={all} />}
      <Pager {...paging} />
    </>
  );
}
