import { dateOrderOf, type DateOrder } from './dates';
import { excerpt, readRow, type FileMatch, type RowProblem } from './rows';
import { columnName, readTable, type TableRow } from './table';

export const MAX_FILE_BYTES = 20_000_000;

export interface FileProblem {
  code: 'tooLarge' | 'empty' | 'workbook' | 'noHeader' | 'missingColumn' | 'repeatedColumn' | 'ambiguousDate';
  params?: Record<string, string | number>;
}

export interface FileContents {
  matches: FileMatch[];
  skipped: { line: number; problem: RowProblem }[];
}

/** Reads a football-data.co.uk file: a season, an extra league, or fixtures. */
export function readFootballData(bytes: Buffer, statedOrder?: DateOrder): FileContents | { problem: FileProblem } {
  if (bytes.length > MAX_FILE_BYTES) return { problem: { code: 'tooLarge' } };
  if (bytes.length === 0) return { problem: { code: 'empty' } };
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) return { problem: { code: 'workbook' } };

  const table = readTable(bytes);
  if (!table) return { problem: { code: 'noHeader' } };
  const problem = checkColumns(table.columns);
  if (problem) return { problem };

  const positions = new Map(table.columns.map((name, index) => [name, index]));
  const cellIn = ({ cells }: TableRow, column: string): string => cells?.[positions.get(column) ?? -1] ?? '';
  const order = statedOrder ?? dateOrderOf(table.rows.map((row) => cellIn(row, 'date')));
  if (typeof order === 'object') {
    const row = table.rows[order.ambiguousAt] ?? { line: 0, cells: null };
    return { problem: { code: 'ambiguousDate', params: { line: row.line, value: excerpt(cellIn(row, 'date')) } } };
  }

  const contents: FileContents = { matches: [], skipped: [] };
  const lineOfKey = new Map<string, number>();
  for (const row of table.rows) {
    const read = shapeProblem(row, table.columns) ?? readRow((column) => cellIn(row, column), order);
    if ('code' in read) contents.skipped.push({ line: row.line, problem: read });
    else if (lineOfKey.has(read.key))
      contents.skipped.push({
        line: row.line,
        problem: { code: 'repeated', params: { line: lineOfKey.get(read.key) ?? 0 } },
      });
    else {
      lineOfKey.set(read.key, row.line);
      contents.matches.push(read);
    }
  }
  return contents;
}

function checkColumns(columns: readonly string[]): FileProblem | null {
  const count = (header: string): number => columns.filter((name) => name === columnName(header)).length;
  const required = [count('League') > 0 ? 'League' : 'Div', 'Date', 'HomeTeam', 'AwayTeam'];
  // Fixtures have no result columns at all. A file with some of them has lost the others.
  if (['FTHG', 'FTAG', 'FTR', 'HTHG', 'HTAG'].some(count)) required.push('FTHG', 'FTAG');
  if (['HTHG', 'HTAG'].some(count)) required.push('HTHG', 'HTAG');

  const missing = required.filter((header) => count(header) === 0);
  if (missing.length > 0) return { code: 'missingColumn', params: { column: missing.join(', ') } };
  const repeated = required.find((header) => count(header) > 1);
  return repeated ? { code: 'repeatedColumn', params: { column: repeated } } : null;
}

/** Empty cells at the end come and go. A filled one past the header, or half a set of prices, means that the row has shifted. */
function shapeProblem({ cells }: TableRow, columns: readonly string[]): RowProblem | null {
  if (!cells) return { code: 'notCsv' };
  if (cells.slice(columns.length).some(Boolean)) return { code: 'tooManyCells' };
  const [last = '', next] = columns.slice(cells.length - 1);
  const sameSet = [last.replace(/h$/, 'd'), last.replace(/[hd]$/, 'a'), last.replace('>', '<')];
  const hasLostReferee = /^[\d.,]+$/.test(cells[columns.indexOf('referee')] ?? '');
  const isShifted = next && (hasLostReferee || (cells.at(-1) && next !== last && sameSet.includes(next)));
  return isShifted ? { code: 'missingCell' } : null;
}
