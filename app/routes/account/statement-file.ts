import { pipeline, Readable } from 'node:stream';
import { createReadableStreamFromReadable, redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { stringify } from 'csv-stringify';
import { wholeStatement, type StatementLine } from '~/domain/wallet/statement';
import { COUNTRIES } from '~/rules/countries';
import { sum, toDecimalString, type Minor } from '~/rules/money';
import { localDay, wallClock } from '~/rules/time';
import { statementChoiceOf, statementFilterOf } from '~/web/statement-filter';

const COLUMNS = ['date', 'details', 'reference', 'currency', 'in', 'out', 'balance', 'tax', 'fee'] as const;

/** The statement as CSV, with the page's filters. It is streamed, so it can be of any length. */
export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs): Promise<Response> {
  const { player, country, t } = visit;
  if (!player) return redirect(visit.pathTo('login', { next: visit.pathTo('statement') }));
  const choice = statementChoiceOf(request);
  if (choice.refusal) return redirect(visit.pathTo('statement') + new URL(request.url).search);
  const refusal = await services.limits.take('downloads-per-player', String(player.id));
  if (refusal) return new Response(visit.explain(refusal), { status: 429 });
  const lines = wholeStatement(services.db, player.id, statementFilterOf(choice, country));

  const cellsOf = ({ createdAt, kind, reference, amount, cashAfter, charges }: StatementLine): (string | Minor)[] => {
    const charged = (isFee: boolean): Minor =>
      sum(charges.filter(({ account }) => (account === 'fees') === isFee).map((charge) => charge.amount));
    return [
      wallClock(createdAt, country).format('YYYY-MM-DD HH:mm:ss'),
      t('transfers', kind, { ticket: reference }),
      reference,
      COUNTRIES[country].currency,
      Math.max(0, amount),
      Math.max(0, -amount),
      cashAfter,
      charged(false),
      charged(true),
    ];
  };
  const csv = stringify({
    bom: true,
    header: true,
    record_delimiter: 'windows',
    columns: COLUMNS.map((column) => t('statementColumns', column, { zone: COUNTRIES[country].timeZoneName })),
    // Text never becomes a formula, while an amount below zero stays a number.
    escape_formulas: true,
    cast: { number: (amount) => ({ value: toDecimalString(amount), escape_formulas: false }) },
  });
  pipeline(
    Readable.from(lines).map(cellsOf),
    csv,
    (err) => err && services.log.warn({ err }, 'A statement was cut short'),
  );

  return new Response(createReadableStreamFromReadable(csv), {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="statement-${localDay(services.clock.now(), country)}.csv"`,
    },
  });
}
