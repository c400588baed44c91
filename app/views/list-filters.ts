import type { AppLoadContext } from '@remix-run/node';
import type { MatchFilter } from '~/domain/sports/catalogue';
import { MAIN_MARKET, type ScoreMarketType } from '~/rules/markets/catalogue';
import { accept, refuse } from '~/rules/refusal';
import type { Sport } from '~/rules/sports';
import { DAY, HOUR, later, localDay, readDate, startOfLocalDay } from '~/rules/time';
import type { Menu } from '~/ui/sports/filters';
import type { LeagueView } from '~/ui/sports/types';
import { field } from '~/fields/common';
import type { PageQuery } from '~/fields/query';
import type { Visit } from '~/visit/visit';
import { dayLabel } from './labels';
import { listMarkets } from './matches';

export type TimeWindow = Pick<MatchFilter, 'from' | 'before'>;

/** `today`, `tomorrow`, a date, or the next few hours such as `3h`. */
export const timeField = field((typed) =>
  /^(today|tomorrow|[1-9]\d{0,2}h)$/.test(typed) || (/^(19|20)/.test(typed) && readDate(typed))
    ? accept(typed)
    : refuse('required'),
);

export function windowOf({ services, visit: { country } }: AppLoadContext, time: string | undefined): TimeWindow {
  if (!time) return {};
  const now = services.clock.now();
  if (time.endsWith('h')) return { before: later(now, parseInt(time) * HOUR) };
  const from = startOfLocalDay(readDate(time) ?? localDay(later(now, time === 'tomorrow' ? DAY : 0), country), country);
  return { from, before: later(from, DAY) };
}

/** Days from today, forwards for positive steps and backwards for negative ones. */
export function dayOptions({ services, visit }: AppLoadContext, steps: readonly number[]): Menu['options'] {
  const now = services.clock.now();
  return steps
    .map((step) => later(now, step * DAY))
    .map((day) => [localDay(day, visit.country), dayLabel(visit, day, now)]);
}

/** A time from a link that the menu does not list is added to it, so that the menu never misreports the filter. */
export function timeMenu({ t }: Visit, time: string | undefined, options: Menu['options']): Menu {
  const value = time ?? '';
  const isListed = options.some(([option]) => option === value);
  const label = value.endsWith('h')
    ? t('lists', 'nextHours', { count: parseInt(value) })
    : value === 'today' || value === 'tomorrow'
      ? t('dates', value)
      : value;
  return { name: 'time', label: t('lists', 'time'), value, options: isListed ? options : [...options, [value, label]] };
}

export function leagueMenu({ t }: Visit, leagues: readonly LeagueView[], chosen: LeagueView | undefined): Menu {
  const listed = chosen && !leagues.some(({ id }) => id === chosen.id) ? [chosen, ...leagues] : leagues;
  const options = listed.map(({ id, region, name }): [string, string] => [String(id), `${region} · ${name}`]);
  return {
    name: 'league',
    label: t('lists', 'league'),
    value: String(chosen?.id ?? ''),
    options: [['', t('lists', 'allLeagues')], ...options],
  };
}

export function marketChoice(
  { t }: Visit,
  query: PageQuery,
  sport: Sport,
): { current: ScoreMarketType; markets: [string, string][] } {
  const types = listMarkets(sport);
  return {
    current: query.oneOf('market', types) ?? MAIN_MARKET[sport],
    markets: types.map((type) => [type, t('markets', type)]),
  };
}
