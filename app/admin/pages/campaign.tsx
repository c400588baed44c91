import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { costOf, findCampaign, isUntouched } from '~/domain/promotions/management';
import type { Campaign } from '~/domain/promotions/tables';
import type { PublicKind } from '~/rules/campaigns';
import { COUNTRIES } from '~/rules/countries';
import { formatMoney } from '~/rules/money';
import { stakeText } from '~/rules/slip/figures';
import { fill } from '~/rules/text';
import { found } from '~/web/query';
import { promotionView } from '~/web/views/promotions';
import { figuresIn, figureText } from '../campaign-figures';
import { momentText } from '../fields';
import { pageTools } from '../page';
import { StaffForm, type InputSpec } from '../parts/form';
import { List, Panel } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, text } = pageTools(args, 'staffCampaigns');
  const { visit } = args.context;
  const campaign = found(await findCampaign(services.db, query.id('id') ?? 0));
  const { country, kind, endsAt, budget, spent } = campaign;
  const shown =
    kind !== 'goodwill' && promotionView({ services, visit: { ...visit, country } }, campaign as Campaign<PublicKind>);
  const words: Partial<Record<string, string>> = visit.text('staffFigures');
  const isOpen = endsAt > services.clock.now();
  return {
    text,
    country,
    isOpen,
    title: `${shown ? shown.title : text.goodwill} · ${COUNTRIES[country].region}`,
    terms: shown ? shown.terms : [text.couponNote],
    spending: fill(text.spending, { spent: formatMoney(spent, country), budget: formatMoney(budget, country) }),
    values: { endsAt: momentText(endsAt, country), budget: stakeText(budget) },
    cost: (await costOf(services.db, campaign.id)).map(({ kind: gift, status, rewards, amount }) => [
      `${text[gift]}, ${text[status]}`,
      rewards,
      formatMoney(amount, country),
    ]),
    figures: (isOpen && (await isUntouched(services.db, campaign)) ? figuresIn(campaign.settings) : []).map(
      (figure, place): InputSpec => ({
        name: `figure${place}`,
        label: figure.path
          .map((step) => words[step] ?? (/^\d/.test(step) ? Number(step) + 1 : step))
          .filter(Boolean)
          .join(' · '),
        value: figureText(figure),
        kind: figure.unit === 'money' ? 'money' : undefined,
      }),
    ),
  };
}

export { action } from '../act';

export default function CampaignPage(): ReactNode {
  const { text, country, isOpen, title, terms, spending, values, cost, figures } = useLoaderData<typeof loader>();
  return (
    <>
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
      {isOpen && (
        <Panel title={text.window}>
          <StaffForm
            text={text}
            country={country}
            intents={['change', 'end']}
            inputs={[
              { name: 'endsAt', kind: 'datetime-local', value: values.endsAt },
              { name: 'budget', kind: 'money', value: values.budget },
              'why',
            ]}
          />
        </Panel>
      )}
      {figures.length > 0 && (
        <Panel title={text.figuresTitle} aside={<small>{text.figuresNote}</small>}>
          <StaffForm text={text} country={country} intents={['figures']} inputs={figures} />
        </Panel>
      )}
    </>
  );
}
