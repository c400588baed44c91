import { parse, type Options } from 'csv-parse/sync';

export interface CsvRecord {
  line: number;
  /** Null if the line is not valid CSV. */
  cells: string[] | null;
}

export function parseRecords(lines: readonly string[], delimiter: string, firstLine: number): CsvRecord[] {
  const records: CsvRecord[] = [];
  try {
    parse(lines.join('\n'), {
      ...optionsFor(delimiter),
      relax_quotes: false,
      on_record: (cells, context) => void records.push({ line: firstLine + context.lines - 1, cells }),
    });
    return records;
  } catch {
    // A stray quote would swallow the rows after it. Line by line, it spoils only its own.
    return lines.map((line, index) => ({ line: firstLine + index, cells: parseLine(line, delimiter) }));
  }
}

export function parseLine(line: string, delimiter: string): string[] | null {
  try {
    return parse(line, optionsFor(delimiter))[0] ?? [];
  } catch {
    return null;
  }
}

function optionsFor(delimiter: string): Options {
  return { delimiter, relax_column_count: true, relax_quotes: true, trim: delimiter !== '\t' };
}
