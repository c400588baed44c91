import { pipeline, Readable } from 'node:stream';
import { createReadableStreamFromReadable } from '@remix-run/node';
import { stringify } from 'csv-stringify';
import type { Log } from '~/platform/log';
import { minor, toDecimalString, type Minor } from '~/rules/money';

/** A count or an id is given as text, so the only numbers are amounts. */
export type Cell = string | Minor;

/** A download that a spreadsheet opens as it is. */
export function csvFile<Item>(
  log: Log,
  name: string,
  columns: string[],
  items: Iterable<Item> | AsyncIterable<Item>,
  cellsOf: (item: Item) => Cell[],
): Response {
  const csv = stringify({
    columns,
    bom: true,
    header: true,
    record_delimiter: 'windows',
    // Text never becomes a formula, while an amount below zero stays a number.
    escape_formulas: true,
    cast: { number: (amount) => ({ value: toDecimalString(minor(amount)), escape_formulas: false }) },
  });
  pipeline(Readable.from(items).map(cellsOf), csv, (err) => err && log.warn({ err }, 'A download was cut short'));
  return new Response(createReadableStreamFromReadable(csv), {
    headers: { 'Content-Type': 'text/csv; charset=utf-8', 'Content-Disposition': `attachment; filename="${name}.csv"` },
  });
}
