import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { listRewards } from '~/domain/promotions/rewards';
import { wageredOn } from '~/domain/promotions/wagering';
import { screenAt } from '~/routes';
import { BONUS_TERMS } from '~/rules/campaigns';
import { formatMoney, smallest } from '~/rules/money';
import { Empty } from '~/ui/parts/empty';
import { Figures } from '~/ui/parts/figures';
import { Pager } from '~/ui/parts/pager';
import { Meter, promotionStyles } from '~/ui/promotions/page';
import { usePaths } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { found, queryOf } from '~/fields/query';
import { momentLabel } from '~/views/labels';
import { giftLabel, turnAwayOnBreak } from '~/views/promotions';

/** The list, and with `?id=` one bonus with the terms. */
export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { t, country } = visit;
  await turnAwayOnBreak(context);
  const query = queryOf(request);
  const isList = screenAt(new URL(request.url).pathname)?.name === 'bonuses';
  const paging = query.paging(10);
  const { items, hasMore } = await listRewards(
    services.db,
    signedIn(context).id,
    { kind: 'bonus', id: isList ? undefined : (query.id('id') ?? 0) },
    paging,
  );
  found(isList || items[0]);

  const bonuses = [];
  for (const bonus of items) {
    const { id, amount, balance, required, status, createdAt, expiresAt, revokedAt } = bonus;
    const wagered = smallest(required, await wageredOn(services.db, bonus));
    bonuses.push({
      status,
      state: t('bonuses', revokedAt ? 'revoked' : status),
      to: visit.pathTo(status === 'active' ? 'bonus' : 'oldBonus', { id }),
      title: giftLabel(visit, { bonus: amount }),
      given: momentLabel(createdAt, country),
      meter: { value: wagered, goal: required, label: t('bonuses', 'wagered', { wagered, required, country }) },
      lines:
        status === 'active'
          ? [
              { label: t('bonuses', 'balance'), value: formatMoney(balance, country) },
              { label: t('bonuses', 'expires'), value: momentLabel(expiresAt, country) },
            ]
          : [],
    });
  }
  return {
    text: visit.text('bonuses'),
    bonuses,
    terms: !isList && t('promotion', 'bonusTerms', BONUS_TERMS),
    page: paging.page,
    hasMore,
  };
}

export default function Bonuses(): ReactNode {
  const { text, bonuses, terms, page, hasMore } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <>
      {bonuses.length === 0 && (
        <section className="panel">
          <Empty icon={Coins} title={text.none}>
            <Link className="button" to={to('promotions')}>
              {text.find}
            </Link>
          </Empty>
        </section>
      )}
      {bonuses.map(({ status, state, to: path, title, given, meter, lines }) => (
        <article className="panel" key={path}>
          <Link className="ticket-head" to={path}>
            <div>
              <b>{title}</b>
              <small>{given}</small>
            </div>
            <b className={`tag ${{ active: 'open', used: 'paid', expired: '' }[status]}`}>{state}</b>
          </Link>
          <div className="promotion">
            <Meter {...meter} />
            <Figures lines={lines} />
            {terms && <p>{terms}</p>}
          </div>
        </article>
      ))}
      <Pager page={page} hasMore={hasMore} />
    </>
  );
}

export const links = promotionStyles;
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
