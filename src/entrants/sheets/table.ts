import { InvalidInput } from '../../engine/input/invalid-input.js';

export const MAX_TITLE_LINES = 20;
export const MAX_LINES = 10_000;

export interface TableRow {
  /** The line of the file, or the row of the worksheet, on which it starts. */
  line: number;
  cells: string[];
}

/** A file's cells, cut at the row of headings. */
export interface Table<Row extends TableRow = TableRow> {
  /** A title, or rows of data that have strayed. */
  above: TableRow[];
  header: Row;
  /** Empty ones too. */
  rows: Row[];
}

export type HeaderTest = (cells: string[]) => boolean;

export function linePath(line: number): string {
  return `line ${line}`;
}

export function refuseTooManyLines(count: number): void {
  if (count <= MAX_LINES) return;
  throw InvalidInput.at(linePath(MAX_LINES + 1), `A sheet may have at most ${MAX_LINES} lines.`);
}
