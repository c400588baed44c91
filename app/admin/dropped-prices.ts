import { readSelections } from '~/domain/sports/offer';
import type { Match } from '~/domain/sports/tables';
import type { Db } from '~/platform/database/types';
import { present } from '~/lib/lists';
import { lineLabel, marketName, outcomeLabel } from '~/views/labels';
import type { AnyPage } from './page';

/** What traders are told of their prices that were dropped on a match, or nothing. */
export async function droppedInWords(page: AnyPage, db: Db, { droppedPrices }: Match): Promise<string> {
  if (!droppedPrices) return '';
  const selections = await readSelections(
    db,
    droppedPrices.map(({ outcomeId }) => outcomeId),
  );
  const lines = droppedPrices.map(({ outcomeId, staffOdds, odds }) => {
    const selection = present(selections.get(outcomeId), 'the outcome');
    const { market, match } = selection;
    return page.t('staffChecks', 'droppedPrice', {
      market: [marketName(page, market, match), lineLabel(market)].filter(Boolean).join(' '),
      outcome: outcomeLabel(page, selection),
      staffOdds,
      odds,
    });
  });
  return [page.t('staffChecks', 'droppedPrices'), ...lines].join(' ');
}
