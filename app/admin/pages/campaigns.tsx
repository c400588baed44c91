import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { campaignsOf } from '~/domain/promotions/management';
import { ALL_CAMPAIGN_KINDS, runsIn, type CampaignKind } from '~/rules/campaigns';
import { newRequestId } from '~/rules/slip/state';
import { CAMPAIGN_SCREENS } from '~/web/views/promotions';
import { COUPON_RANGES } from '../actions/marketing';
import { pageTools } from '../page';
import { FoldedForm, optionsOf } from '../parts/form';
import { Cell, List, Panel, StaffLink } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, country, paging, text, money, at } = pageTools(args, 'staffCampaigns');
  const { t } = args.context.visit;
  const { items, hasMore } = await campaignsOf(services.db, country, paging);
  const nameOf = (kind: CampaignKind): string =>
    kind === 'goodwill' ? text.goodwill : t('titles', CAMPAIGN_SCREENS[kind]);
  const now = services.clock.now();
  return {
    text,
    requestId: newRequestId(),
    kinds: ALL_CAMPAIGN_KINDS.filter((kind) => runsIn(kind, country)).map((kind): [string, string] => [
      kind,
      nameOf(kind),
    ]),
    ranges: optionsOf(text, Object.keys(COUPON_RANGES)),
    rows: items.map(({ id, kind, startsAt, endsAt, budget, spent }) => ({
      id,
      name: nameOf(kind),
      window: `${at(startsAt)} – ${at(endsAt)}`,
      cells: [
        money(spent),
        money(budget),
        text[endsAt <= now ? 'ended' : startsAt > now ? 'planned' : spent < budget ? 'running' : 'usedUp'],
      ],
    })),
    page: paging.page,
    hasMore,
  };
}

export { action } from '../act';

export default function Campaigns(): ReactNode {
  const { text, requestId, kinds, ranges, rows, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <FoldedForm
          title={text.newCampaign}
          text={text}
          intents={['create']}
          inputs={[
            { name: 'kind', options: kinds },
            { name: 'startsAt', kind: 'datetime-local' },
            { name: 'endsAt', kind: 'datetime-local' },
            { name: 'budget', kind: 'money' },
          ]}
        />
        <FoldedForm
          title={text.couponTitle}
          text={text}
          intents={['giveCoupon']}
          hidden={{ requestId }}
          inputs={[
            'player',
            { name: 'faceValue', kind: 'money' },
            { name: 'threshold', kind: 'money' },
            { name: 'minOdds', value: '1.30' },
            { name: 'range', options: ranges },
            'why',
          ]}
        >
          <p>{text.couponNote}</p>
        </FoldedForm>
      </Panel>
      <Panel>
        <List
          {...paging}
          none={text.none}
          heads={[text.campaign, text.spent, text.budget, text.status]}
          rows={rows.map(({ id, name, window, cells }) => [
            <Cell key="name" about={window}>
              <StaffLink to="campaign" query={{ id }}>
                {name}
              </StaffLink>
            </Cell>,
            ...cells,
          ])}
        />
      </Panel>
    </>
  );
}
