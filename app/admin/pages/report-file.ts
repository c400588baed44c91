import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { dailyReport } from '~/domain/reports/daily';
import { COUNTRIES } from '~/rules/countries';
import { csvFile } from '~/http/csv-download';
import { countryShown } from '../page';
import { reportChoiceOf } from '../report-choice';
import { staffPath } from '~/staff-routes';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const country = countryShown(args);
  const { report, from, to, isTooLong } = reportChoiceOf(args);
  if (isTooLong) return redirect(staffPath('reports', { country, report, from, to }));
  const { columns, rows } = await dailyReport(args.context.services.db, country, report, from, to);
  const heads = ['day', { revenue: 'product', tax: 'tax', ledger: 'account' }[report], 'currency', ...columns];
  return csvFile(
    args.context.services.log,
    `${report}-${country}-${from}-${to}`,
    heads,
    rows,
    ({ day, name, amounts }) => [day, name, COUNTRIES[country].currency, ...amounts],
  );
}
