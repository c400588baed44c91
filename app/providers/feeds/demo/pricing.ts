import { MARKETS, marketsOf } from '~/rules/markets/catalogue';
import { chancesOf, priceOutcome, type Forecast } from '~/rules/markets/pricing';
import type { Score, Sport } from '~/rules/sports';
import type { FeedMarket } from '../feed';

/** Every market of the sport, priced by grading it on each score that the model thinks possible. */
export function priceMarkets(sport: Sport, expected: Score, forecasts: readonly Forecast[]): FeedMarket[] {
  return marketsOf(sport).flatMap((type) => {
    const definition = MARKETS[type];
    const keys = Object.keys(definition.outcomes);
    const margin = keys.length > 3 ? 0.14 : 0.06;
    return (definition.lines?.(expected) ?? [null]).map((line) => ({
      type,
      line,
      outcomes: keys.map((key) => priceOutcome(key, ...chancesOf(definition, key, line ?? 0, forecasts), margin)),
    }));
  });
}
