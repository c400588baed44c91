import { MARKETS, type MarketType } from '~/rules/markets/catalogue';
import type { FeedAbility } from '~/rules/sports';
import type { Feed, MatchUpdate } from './feed';

/** As much of a feed's update as its abilities stand behind. We offer only what can be settled. */
export function withinAbilities(update: MatchUpdate, { abilities, isDemo }: Feed): MatchUpdate {
  const can = (ability: FeedAbility): boolean => abilities.includes(ability);
  const isSettled = (type: MarketType): boolean => {
    const needs = type === 'outright' ? undefined : MARKETS[type].needs;
    return !needs || can(needs) || can('own-settlements');
  };
  const { fixture, prices, progress, settlements } = update;
  return {
    ...update,
    fixture: fixture && { ...fixture, league: { ...fixture.league, isDemo } },
    prices:
      prices && (!prices.inPlay || can('in-play-prices'))
        ? { ...prices, markets: prices.markets.filter(({ type }) => isSettled(type)) }
        : undefined,
    // A list with a goal missing would contradict the score.
    progress:
      progress && !can('every-goal')
        ? { ...progress, incidents: progress.incidents.filter(({ kind }) => kind !== 'goal') }
        : progress,
    settlements: can('own-settlements') ? settlements : undefined,
  };
}
