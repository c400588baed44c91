import type { ReactNode } from 'react';
import { groupBy } from '~/lib/lists';
import { Odds } from './odds';
import type { MarketView, MatchView } from './types';

/** A match's markets, each type in a block that folds without scripts, with a row for each line. */
export function Markets({ match, markets }: { match: MatchView; markets: MarketView[] }): ReactNode {
  return [...groupBy(markets, ({ type }) => type)].map(([type, lines]) => (
    <details className="market" key={type} open>
      <summary>{lines[0].name}</summary>
      {lines.map((market) => (
        <div
          key={market.line}
          className={`outcomes ${type === 'outright' || market.prices.length === 2 ? 'two' : 'three'}`}
        >
          {market.prices.map((price) => (
            <Odds key={price.id} match={match} market={market} price={price} caption={price.label} />
          ))}
        </div>
      ))}
    </details>
  ));
}
