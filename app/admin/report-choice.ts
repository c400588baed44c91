import type { LoaderFunctionArgs } from '@remix-run/node';
import { REPORTS, type ReportName } from '~/domain/reports/daily';
import { DAY, later, localDay } from '~/rules/time';
import { queryOf } from '~/fields/query';
import { dayField } from '~/fields/statement-filter';
import { countryShown } from './page';

const MOST_DAYS = 366;

export interface ReportChoice {
  report: ReportName;
  from: string;
  to: string;
  isTooLong: boolean;
}

/** The last week, unless the address names other days. */
export function reportChoiceOf(args: LoaderFunctionArgs): ReportChoice {
  const [query, country, now] = [queryOf(args.request), countryShown(args), args.context.services.clock.now()];
  const [from = '', to = ''] = [
    query.read('from', dayField) ?? localDay(later(now, -6 * DAY), country),
    query.read('to', dayField) ?? localDay(now, country),
  ].sort();
  return {
    report: query.oneOf('report', REPORTS) ?? 'revenue',
    from,
    to,
    isTooLong: Date.parse(to) - Date.parse(from) >= MOST_DAYS * DAY,
  };
}
