import { pipeline, type Readable } from 'node:stream';
import { createReadableStreamFromReadable } from '@remix-run/node';
import { stringify } from 'csv-stringify';
import type { Log } from '~/platform/log';
import { toDecimalString } from '~/rules/money';

/** A download that a spreadsheet opens as it is. Numbers in the rows are minor units. */
export function csvFile(log: Log, name: string, columns: string[], rows: Readable): Response {
  const csv = stringify({
    columns,
    bom: true,
    header: true,
    record_delimiter: 'windows',
    // Text never becomes a formula, while an amount below zero stays a number.
    escape_formulas: true,
    cast: { number: (amount) => ({ value: toDecimalString(amount), escape_formulas: false }) },
  });
  pipeline(rows, csv, (err) => err && log.warn({ err }, 'A download was cut short'));
  return new Response(createReadableStreamFromReadable(csv), {
    headers: { 'Content-Type': 'text/csv; charset=utf-8', 'Content-Disposition': `attachment; filename="${name}.csv"` },
  });
}
