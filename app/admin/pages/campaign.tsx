import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { costOf, findCampaign, isUntouched } from '~/domain/promotions/management';
import type { Campaign } from '~/domain/promotions/tables';
import type { PublicKind } from '~/rules/campaigns';
import { COUNTRIES } from '~/rules/countries';
import { formatMoney } from '~/rules/money';
import { found } from '~/fields/query';
import { promotionView } from '~/views/promotions';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools } from '../page';
import { Refused, StaffForm } from '../parts/form';
import { List, Panel } from '../parts/panels';
import { campaignForms, typedFigures, typedWindow } from './campaign.forms';

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffCampaigns');
  const { services, query, text } = page;
  const { visit } = args.context;
  const campaign = found(await findCampaign(services.db, query.id('id') ?? 0));
  const { country, kind, endsAt, budget, spent } = campaign;
  const shown =
    kind !== 'goodwill' &&
    promotionView({ services, visit: { ...visit, country } }, campaign as Campaign<PublicKind>, page.at);
  const forms = campaignForms(page, campaign);
  const isOpen = endsAt > services.clock.now();
  const figures = typedFigures(campaign);
  return {
    text,
    title: `${shown ? shown.title : text.goodwill} · ${COUNTRIES[country].region}`,
    terms: shown ? shown.terms : [text.couponNote],
    spending: page.t('staffCampaigns', 'spending', {
      spent: formatMoney(spent, country),
      budget: formatMoney(budget, country),
    }),
    window: isOpen && formView(page, forms, ['change', 'end'], { saved: typedWindow(page, campaign) }),
    cost: (await costOf(services.db, campaign.id)).map(({ kind: gift, status, rewards, amount }) => [
      `${text[gift]}, ${text[status]}`,
      rewards,
      formatMoney(amount, country),
    ]),
    figures:
      isOpen &&
      Object.keys(figures).length > 0 &&
      (await isUntouched(services.db, campaign)) &&
      formView(page, forms, ['figures'], { saved: figures }),
  };
}

export async function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffCampaigns');
  return submitStaffForm(
    page,
    'campaign',
    campaignForms(page, found(await findCampaign(page.services.db, page.query.id('id') ?? 0))),
  );
}

export default function CampaignPage(): ReactNode {
  const { text, title, terms, spending, window, cost, figures } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <div className="cards">
        <Panel title={title}>
          <div className="padded prose">
            {terms.map((term) => (
              <p key={term}>{term}</p>
            ))}
          </div>
        </Panel>
        <Panel title={text.cost} aside={<small>{spending}</small>}>
          <List none={text.nothingGiven} heads={[text.reward, text.count, text.value]} rows={cost} />
        </Panel>
      </div>
      {window && (
        <Panel title={text.window}>
          <StaffForm form={window} />
        </Panel>
      )}
      {figures && (
        <Panel title={text.figuresTitle} aside={<small>{text.figuresNote}</small>}>
          <StaffForm form={figures} />
        </Panel>
      )}
    </>
  );
}
