import { parse } from 'csv-parse/browser/esm/sync';

/** One row of a file, with the line on which the row starts. */
export interface CsvRecord {
  readonly line: number;
  readonly cells: readonly string[];
  /** True if the row's quotes do not pair up. Its cells are then only a guess. */
  readonly isBroken?: boolean;
}

/** After each broken row, the rest of the file is parsed again. */
const MAX_BROKEN_ROWS = 20;

/** Splits a line with no regard for separators inside quotes. */
export const roughCells = (line: string, separator: string): string[] =>
  line.split(separator).map((cell) => cell.replaceAll('"', '').trim());

/** Parses the lines from index `first` on. A row with an unclosed quote does not swallow the rows below. */
export function readRecords(lines: string[], first: number, separator: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  let next = first;
  for (let broken = 0; broken <= MAX_BROKEN_ROWS; broken++) {
    const start = next;
    try {
      parse(lines.slice(start).join('\n'), {
        delimiter: separator,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        trim: true,
        on_record(cells: string[]) {
          if (hasSwallowedRows(cells, separator)) throw new Error('A quote is not closed.');
          records.push({ line: next + 1, cells });
          next += cells.join('').split('\n').length;
          return null;
        },
      });
      return records;
    } catch {
      records.push({ line: next + 1, cells: roughCells(lines[next]!, separator), isBroken: true });
      next++;
    }
  }
  const { line } = records.find(({ isBroken }) => isBroken)!;
  throw new Error(`more than ${MAX_BROKEN_ROWS} rows have an unclosed quote, from line ${line} on`);
}

/** A cell may have line breaks, but a line that has as many separators as a row is a row. */
const hasSwallowedRows = (cells: readonly string[], separator: string): boolean =>
  cells.some(
    (cell) =>
      cell.includes('\n') &&
      cell.split('\n').some((line) => line.split(separator).length >= Math.max(2, cells.length)),
  );
