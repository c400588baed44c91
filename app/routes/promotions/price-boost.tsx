import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { Exact, formatRate } from '~/rules/exact';
import { paytableOf } from '~/rules/games/paytable';
import { Table } from '~/ui/parts/table';
import { PromotionPage, promotionStyles } from '~/ui/promotions/page';
import { gamePath } from '~/views/games';
import { kindInAddress, standingPromotion, turnAwayOnBreak } from '~/views/promotions';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  await turnAwayOnBreak(context);
  const name = kindInAddress(request, 'multiple-reward', 'quick-3-boost');
  const text = visit.text('priceBoost');
  const ladder = services.house[visit.country].reward.ladder.map(([legs, share]) => [String(legs), formatRate(share)]);
  const boosted = paytableOf(services.house[visit.country].paytables, 'quick-3').filter(({ boost }) => boost !== '0');
  const body =
    name === 'multiple-reward'
      ? { heads: [text.legs, text.reward], rows: ladder, action: text.build, to: visit.pathTo('sports') }
      : {
          heads: [text.play, text.usual, text.boosted],
          rows: boosted.map(({ row, pays, boost }) => [
            visit.t('paytableRows', `quick-3/${row}`),
            `× ${pays}`,
            `× ${new Exact(boost).plus(1).times(pays).toString()}`,
          ]),
          action: text.roll,
          to: gamePath('quick-3', visit.tree),
        };
  return { promotion: standingPromotion(context, name), ...body };
}

export default function PriceBoost(): ReactNode {
  const { promotion, heads, rows, action, to } = useLoaderData<typeof loader>();
  return (
    <PromotionPage promotion={promotion}>
      <Table heads={heads} rows={rows} />
      <Link className="button wide" to={to}>
        {action}
      </Link>
    </PromotionPage>
  );
}

export const links = promotionStyles;
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
