import { STATEMENT_KINDS, type StatementFilter } from '~/domain/wallet/statement';
import type { Country } from '~/rules/countries';
import { accept, refuse } from '~/rules/refusal';
import { DAY, later, readDate, startOfLocalDay } from '~/rules/time';
import { field } from './fields';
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

export function statementChoiceOf(request: Request): StatementChoice {
  const query = queryOf(request);
  return {
    show: query.oneOf('show', STATEMENT_SHOWS),
    from: query.read('from', dayField),
    to: query.read('to', dayField),
  };
}

export function statementFilterOf({ show, from, to }: StatementChoice, country: Country): StatementFilter {
  return {
    show,
    from: from ? startOfLocalDay(from, country) : undefined,
    before: to ? later(startOfLocalDay(to, country), DAY) : undefined,
  };
}
