import type { Country } from './countries';
import { shareOf } from './exact';
import { atLeastZero, minus, negated, plus, sum, ZERO, type Minor } from './money';
import { wallClock } from './time';

export const COMMISSION_RATES = { revenue: '0.25', stakes: '0.01' };
export type CommissionRates = typeof COMMISSION_RATES;

export interface AgentWeek {
  /** Its Monday. */
  week: string;
  players: number;
  stakes: Minor;
  /** Cash stakes on sports tickets that won or lost. */
  sportsStakes: Minor;
  revenue: Minor;
  bonuses: Minor;
}

export interface PaidWeek extends AgentWeek {
  revenueCommission: Minor;
  stakeCommission: Minor;
  /** A loss that later weeks must make up first. */
  carried: Minor;
}

const LATE_FIGURES = ['stakes', 'sportsStakes', 'revenue', 'bonuses', 'revenueCommission', 'stakeCommission'] as const;

/** What has changed for a week since it closed. */
export type LateLine = Pick<PaidWeek, 'week' | (typeof LATE_FIGURES)[number]>;

/** Null if what has been reported for the week adds up to what it is now. */
export function changeSince(reported: readonly LateLine[], now: PaidWeek): LateLine | null {
  const changes = LATE_FIGURES.map(
    (name) => [name, minus(now[name], sum(reported.map((line) => line[name])))] as const,
  );
  return changes.some(([, change]) => change !== 0)
    ? ({ week: now.week, ...Object.fromEntries(changes) } as LateLine)
    : null;
}

export function commissionOf({ revenueCommission, stakeCommission }: LateLine): Minor {
  return plus(revenueCommission, stakeCommission);
}

/** Oldest week first. */
export function withCommission(weeks: readonly AgentWeek[], ratesIn: (week: string) => CommissionRates): PaidWeek[] {
  let carried = ZERO;
  return weeks.map((week) => {
    const rates = ratesIn(week.week);
    const net = minus(week.revenue, week.bonuses, carried);
    carried = atLeastZero(negated(net));
    return {
      ...week,
      carried,
      revenueCommission: shareOf(atLeastZero(net), rates.revenue),
      stakeCommission: shareOf(week.sportsStakes, rates.stakes),
    };
  });
}

export function mondayOf(time: Date, country: Country): string {
  const day = wallClock(time, country);
  return day.subtract((day.day() + 6) % 7, 'day').format('YYYY-MM-DD');
}
