import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { PageBanners } from '~/ui/home/banners';
import { Hero, promotionStyles } from '~/ui/promotions/page';
import { listPromotions, turnAwayOnBreak } from '~/views/promotions';

export async function loader({ context }: LoaderFunctionArgs) {
  await turnAwayOnBreak(context);
  return { promotions: (await listPromotions(context)).map((promotion) => ({ ...promotion, terms: [] })) };
}

export default function Promotions(): ReactNode {
  return (
    <>
      <PageBanners />{' '}
      <div className="promotion-list">
        {useLoaderData<typeof loader>().promotions.map((promotion) => (
          <Link key={promotion.name} to={promotion.to}>
            <Hero promotion={promotion} />
          </Link>
        ))}
      </div>
    </>
  );
}

export const links = promotionStyles;
