import type { Minor } from './money';
import { DAY } from './time';

const LOOSENING_WAIT_MS = DAY;

/** Periods roll, so a limit cannot be spent twice around midnight. */
export const PERIODS = { day: DAY, week: 7 * DAY, month: 30 * DAY };
export type Period = keyof typeof PERIODS;
export const PERIOD_NAMES = Object.keys(PERIODS) as [Period, ...Period[]];

export const LIMIT_KINDS = ['deposit', 'loss'] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];
export const REMINDER_MINUTES = [15, 30, 60, 120];

type AmountLimitName = `${LimitKind}-${Period}`;
export type LimitName = AmountLimitName | 'reminder';

/** An amount, or the session reminder's minutes. For each, lower is tighter and null is none. */
export type LimitValue<Name extends LimitName> = Name extends AmountLimitName ? Minor : number;

export interface Limit<Value extends number = number> {
  value: Value | null;
  /** A looser value that is waiting, and the time in milliseconds when it takes over. */
  next?: { value: Value | null; at: number };
}

export type Limits = { [Name in LimitName]?: Limit<LimitValue<Name>> };

/** How long each kind of break can last, in days. */
export const BREAK_DAYS = { 'cooling-off': [1, 7, 30], 'self-exclusion': [183, 365, 1826] };
export type BreakKind = keyof typeof BREAK_DAYS;

export function limitAt(limit: Limit | undefined, now: Date): Limit {
  if (!limit) return { value: null };
  return limit.next && limit.next.at <= now.getTime() ? { value: limit.next.value } : limit;
}

/** Tightening is immediate, and drops a loosening that was waiting. Loosening waits. */
export function changeLimit(limit: Limit | undefined, wanted: number | null, now: Date): Limit {
  const current = limitAt(limit, now);
  if ((wanted ?? Infinity) <= (current.value ?? Infinity)) return { value: wanted };
  if (current.next?.value === wanted) return current;
  return { value: current.value, next: { value: wanted, at: now.getTime() + LOOSENING_WAIT_MS } };
}

/** One of something for each limit that is an amount. */
export function byAmountLimit<Value>(make: () => Value): Record<AmountLimitName, Value> {
  const names = LIMIT_KINDS.flatMap((kind) => PERIOD_NAMES.map((period) => `${kind}-${period}`));
  return Object.fromEntries(names.map((name) => [name, make()])) as ReturnType<typeof byAmountLimit<Value>>;
}
