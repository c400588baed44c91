import { STATEMENT_KINDS, type StatementFilter } from '~/domain/wallet/statement';
import type { Country } from '~/rules/countries';
import { accept, refuse, type Refusal } from '~/rules/refusal';
import { DAY, later, readDate, startOfLocalDay } from '~/rules/time';
import { field, plainText } from './common';
import { queryOf } from './query';

export const STATEMENT_SHOWS = Object.keys(STATEMENT_KINDS) as [NonNullable<StatementFilter['show']>];

export const dayField = field((typed) => {
  const day = readDate(typed.trim(), ['YYYY-MM-DD', 'DD/MM/YYYY', 'D/M/YYYY']);
  return day && day >= '1970' && day < '3000' ? accept(day) : refuse('day-invalid');
});

/** Days are the country's own, and both ends count. */
export interface StatementChoice {
  show?: StatementFilter['show'];
  from?: string;
  to?: string;
}

/** With the reason, where the dates that were asked for cannot be used. */
export function statementChoiceOf(request: Request): StatementChoice & { refusal: Refusal | null } {
  const query = queryOf(request);
  const choice = {
    show: query.oneOf('show', STATEMENT_SHOWS),
    from: query.read('from', dayField),
    to: query.read('to', dayField),
  };
  const isUnread = (['from', 'to'] as const).some((end) => query.read(end, plainText(40)) && !choice[end]);
  return { ...choice, refusal: isUnread ? refuse('day-invalid') : reversedDays(choice) };
}

export function reversedDays({ from, to }: StatementChoice): Refusal | null {
  return from && to && from > to ? refuse('days-reversed') : null;
}

export function statementFilterOf({ show, from, to }: StatementChoice, country: Country): StatementFilter {
  return {
    show,
    from: from ? startOfLocalDay(from, country) : undefined,
    before: to ? later(startOfLocalDay(to, country), DAY) : undefined,
  };
}
