import { decode } from './decode';
import { garbledIn } from './garbled';
import { parseLine, parseRecords, type CsvRecord } from './records';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LINES = 50;
/** How a zip file, and so an .xlsx, begins; and an .xls. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

/** The columns to look for, by name. Case, spaces and underscores in a header do not matter. */
export type Columns<Name extends string> = Record<Name, Column<Name>>;

interface Column<Name extends string> {
  aliases?: readonly string[];
  /** A function can ask which other columns the file has. */
  required?: boolean | ((has: (column: Name) => boolean) => boolean);
}

/** Why no table was read. */
export interface TableProblem {
  code: 'empty' | 'workbook' | 'noHeader' | 'missingColumn' | 'repeatedColumn';
  params?: { column: string };
}

export interface Row<Name extends string> {
  line: number;
  /** Empty where the row or the file lacks the column. */
  values: Record<Name, string>;
  /** All of them, in the order of the table's headings. */
  cells: string[];
  /** Set if its values cannot be believed. The caller leaves the row out, and says so. */
  problem?: { code: 'notCsv' | 'garbled'; params?: { column: string; value: string } };
}

export interface Table<Name extends string> {
  /** For columns that cannot be listed in advance: every heading, in lower case and without spaces. */
  headings: string[];
  rows: Row<Name>[];
}

interface Header<Name extends string> {
  line: number;
  delimiter: string;
  headings: string[];
  /** Each column that it has, with its place. */
  places: [Name, number][];
  missing: Name[];
}

/** Finds a table in a CSV file, however Excel or Windows saved it. Empty rows and repeats of the header are dropped. */
export function readTable<Name extends string>(
  bytes: Buffer,
  columns: Columns<Name>,
): Table<Name> | { problem: TableProblem } {
  if (bytes.length === 0) return { problem: { code: 'empty' } };
  if (WORKBOOK.test(bytes.toString('hex', 0, 4))) return { problem: { code: 'workbook' } };
  const file = decode(bytes);
  const isGarbled = garbledIn(file);
  const lines = file.text.split(/\r*\n|\r/);

  const nameOf = namerOf(columns);
  const header = findHeader(lines, columns, nameOf);
  if (!header) return { problem: { code: 'noHeader' } };
  const { places, missing } = header;
  if (missing.length > 0) return { problem: { code: 'missingColumn', params: { column: missing.join(', ') } } };
  const repeated = places.find(([name], index) => places.findIndex(([other]) => other === name) < index);
  if (repeated) return { problem: { code: 'repeatedColumn', params: { column: repeated[0] } } };

  const blank = Object.fromEntries(Object.keys(columns).map((name) => [name, ''])) as Record<Name, string>;
  function rowOf({ line, cells: raw }: CsvRecord): Row<Name> {
    if (!raw) return { line, values: blank, cells: [], problem: { code: 'notCsv' } };
    const row: Row<Name> = { line, values: { ...blank }, cells: raw.map(tidy) };
    for (const [column, place] of places) {
      const value = (row.values[column] = row.cells[place] ?? '');
      if (isGarbled(raw[place] ?? '')) row.problem ??= { code: 'garbled', params: { column, value: excerpt(value) } };
    }
    return row;
  }
  const isHeaderAgain = ({ values }: Row<Name>): boolean =>
    places.filter(([name]) => nameOf(values[name]) === name).length > places.length / 2;

  const rows = parseRecords(lines.slice(header.line), header.delimiter, header.line + 1)
    .map(rowOf)
    .filter((row) => row.problem ?? (row.cells.some(Boolean) && !isHeaderAgain(row)));
  return { headings: header.headings, rows };
}

/** As much of a cell as a message shows. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** The first line with all that is required, or else the one that names most. A title may name one column by chance. */
function findHeader<Name extends string>(
  lines: readonly string[],
  columns: Columns<Name>,
  nameOf: (heading: string) => Name | undefined,
): Header<Name> | undefined {
  let best: Header<Name> | undefined;
  for (const [index, line] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const headings = (parseLine(line, delimiter) ?? []).map((cell) => keyOf(tidy(cell)));
      const places = headings.flatMap((heading, place): [Name, number][] => {
        const name = nameOf(heading);
        return name ? [[name, place]] : [];
      });
      const has = (column: Name): boolean => places.some(([name]) => name === column);
      const missing = entriesOf(columns).flatMap(([name, { required }]) =>
        !has(name) && (typeof required === 'function' ? required(has) : required) ? [name] : [],
      );
      const header = { line: index + 1, delimiter, headings, places, missing };
      if (missing.length === 0 && places.length > 1) return header;
      if (places.length > (best?.places.length ?? 0)) best = header;
    }
  }
  return best;
}

function namerOf<Name extends string>(columns: Columns<Name>): (heading: string) => Name | undefined {
  const names = new Map(
    entriesOf(columns).flatMap(([name, { aliases = [] }]) => [name, ...aliases].map((each) => [keyOf(each), name])),
  );
  return (heading) => names.get(keyOf(heading));
}

function entriesOf<Name extends string>(columns: Columns<Name>): [Name, Column<Name>][] {
  return Object.entries(columns) as [Name, Column<Name>][];
}

/** A spreadsheet that writes decimal commas does so in headings too. */
function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[\s_]/g, '').replace(',', '.');
}

function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
