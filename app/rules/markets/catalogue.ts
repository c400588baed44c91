import type { Sport } from '../sports';
import { BASKETBALL_MARKETS } from './basketball';
import type { MarketDefinition } from './definition';
import { FOOTBALL_MARKETS } from './football';
import { TENNIS_MARKETS } from './tennis';

const DEFINITIONS = { ...FOOTBALL_MARKETS, ...BASKETBALL_MARKETS, ...TENNIS_MARKETS };

/** A market graded from a score. */
export type ScoreMarketType = keyof typeof DEFINITIONS;
/** An outright's outcomes are its runners, by name, so it needs no definition. */
export type MarketType = ScoreMarketType | 'outright';

export const MARKETS: Record<ScoreMarketType, MarketDefinition> = DEFINITIONS;
export const MARKET_TYPES = Object.keys(MARKETS) as ScoreMarketType[];

export const MAIN_MARKET: Record<Sport, ScoreMarketType> = {
  football: '1x2',
  basketball: 'basketball-winner',
  tennis: 'tennis-winner',
};

export function marketsOf(sport: Sport): ScoreMarketType[] {
  return MARKET_TYPES.filter((type) => MARKETS[type].sport === sport);
}
