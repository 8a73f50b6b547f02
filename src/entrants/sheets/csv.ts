import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import {
  linePath,
  MAX_TITLE_LINES,
  refuseTooManyLines,
  type HeaderTest,
  type Table,
  type TableRow,
} from './table.js';

const SEPARATORS = [',', ';', '\t'];
const MAX_ROW_LENGTH = 10_000;
const LINE_END = /\r?\n$|\r$/;

export interface CsvRow extends TableRow {
  /** Each cell as its author wrote it, with its quotes and spaces. */
  written: string[];
  lineEnd: string;
  lineCount: number;
}

/** With all that it takes to write the file again, character for character. */
export interface CsvTable extends Table<CsvRow> {
  title: string;
  separator: string;
}

/** Finds the row of headings, which also shows the separator, and reads the rows below it. */
export function readCsv(text: string, isHeader: HeaderTest): CsvTable | undefined {
  const lines = text.replace(/^\ufeff/, '').split(/(?<=\n|\r(?!\n))/);
  refuseOversized(lines);
  for (const index of lines.slice(0, MAX_TITLE_LINES + 1).keys()) {
    for (const separator of SEPARATORS) {
      const header = rowAt(lines, index, separator);
      if (!header || !isHeader(header.cells)) continue;
      const title = lines.slice(0, index);
      return {
        title: title.join(''),
        separator,
        above: title.flatMap((_line, place) => rowAt(title, place, separator) ?? []),
        header,
        rows: readRows(lines, index + header.lineCount, separator),
      };
    }
  }
  return undefined;
}

export function writeCsv(rows: string[][]): string {
  // Quoting every separator keeps a cell whole in a spreadsheet that expects another one.
  const text = stringify(rows, { record_delimiter: '\r\n', quoted_match: /[,;\t]/ });
  // Without the mark, Excel takes UTF-8 for Windows-1252.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function refuseOversized(lines: string[]): void {
  refuseTooManyLines(lines.length);
  const long = lines.findIndex((line) => line.replace(LINE_END, '').length > MAX_ROW_LENGTH);
  if (long === -1) return;
  throw InvalidInput.at(
    linePath(long + 1),
    `A line may have at most ${MAX_ROW_LENGTH} characters.`,
  );
}

/** Stops at a stray quote, since nothing shows where the next row begins. */
function readRows(lines: string[], start: number, separator: string): CsvRow[] {
  const rows: CsvRow[] = [];
  for (let index = start; index < lines.length; index += rows.at(-1)!.lineCount) {
    const row = rowAt(lines, index, separator);
    if (!row) {
      throw InvalidInput.at(
        linePath(index + 1),
        `A quotation mark is out of place, or is not closed within ${MAX_ROW_LENGTH} characters. ` +
          'A cell in quotes must end with one, and have those inside it doubled.',
      );
    }
    rows.push(row);
  }
  return rows;
}

/** Only a row that runs over several lines must quote strictly, or a slip would swallow rows. */
function rowAt(lines: string[], index: number, separator: string): CsvRow | undefined {
  const read = (lineCount: number): CsvRow | undefined => {
    const whole = lines.slice(index, index + lineCount).join('');
    const text = whole.replace(LINE_END, '');
    const cells = parseRow(text, separator, lineCount > 1);
    const pieces = text.split(separator);
    return (
      cells && {
        line: index + 1,
        cells: cells.map((cell) => cell.trim()),
        written: cells.map((cell) =>
          pieces.splice(0, cell.split(separator).length).join(separator),
        ),
        lineEnd: whole.slice(text.length),
        lineCount,
      }
    );
  };
  return read(1) ?? read(linesUntilQuotesPair(lines, index));
}

function linesUntilQuotesPair(lines: string[], start: number): number {
  let quotes = 0;
  let length = 0;
  for (const [index, line] of lines.slice(start).entries()) {
    quotes += line.split('"').length - 1;
    length += line.length;
    if (length > MAX_ROW_LENGTH) break;
    if (quotes % 2 === 0) return index + 1;
  }
  return 1;
}

function parseRow(text: string, separator: string, isStrict: boolean): string[] | undefined {
  // Setting up the parser costs far more than a split, and few lines have quotes.
  if (!text.includes('"')) return text.split(separator);
  try {
    const rows = parse(text, { delimiter: separator, trim: true, relax_quotes: !isStrict });
    return rows.length === 1 ? rows[0] : undefined;
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}
