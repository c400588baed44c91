import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { startedCampaigns } from '~/domain/promotions/campaigns';
import { CAMPAIGN_KINDS } from '~/rules/campaigns';
import { isOffered } from '~/rules/games/catalogue';
import { groupBy } from '~/rules/lists';
import { Hero, promotionStyles } from '~/ui/promotions/page';
import { promotionView, standingPromotion, turnAwayOnBreak } from '~/web/views/promotions';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  await turnAwayOnBreak(context);
  const byKind = groupBy(await startedCampaigns(services.db, visit.country, services.clock.now()), ({ kind }) => kind);
  const all = [
    ...CAMPAIGN_KINDS.flatMap((kind) => byKind.get(kind)?.[0] ?? []).map((campaign) =>
      promotionView(context, campaign),
    ),
    standingPromotion(context, 'multiple-reward'),
    ...(isOffered('quick-3', visit.country) ? [standingPromotion(context, 'quick-3-boost')] : []),
  ];
  return {
    promotions: all
      .sort((a, b) => Number(b.isRunning) - Number(a.isRunning))
      .map((promotion) => ({ ...promotion, terms: [] })),
  };
}

export default function Promotions(): ReactNode {
  return (
    <div className="promotion-list">
      {useLoaderData<typeof loader>().promotions.map((promotion) => (
        <Link key={promotion.name} to={promotion.to}>
          <Hero promotion={promotion} />
        </Link>
      ))}
    </div>
  );
}

export const links = promotionStyles;
