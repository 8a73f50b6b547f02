import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';

const SEPARATORS = [',', ';', '\t'];
const MAX_TITLE_LINES = 20;
const MAX_LINES = 10_000;
const MAX_LINE_LENGTH = 10_000;
/** A line above the headings with this many cells is more likely data than a title. */
const CELLS_OF_A_DATA_ROW = 4;

export interface TableRow {
  line: number;
  cells: string[];
}

/** A sheet as cells, with enough of its form to write it again as its author had it. */
export interface Table {
  titleLines: string[];
  separator: string;
  lineBreak: string;
  header: TableRow;
  /** Empty ones too. */
  rows: TableRow[];
}

export function linePath(line: number): string {
  return `line ${line}`;
}

/** Finds the row of headings, which also shows the separator, and reads the rows below it. */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\n|\r/);
  refuseOversized(lines);
  for (const [index, line] of lines.slice(0, MAX_TITLE_LINES + 1).entries()) {
    const separator = SEPARATORS.find((candidate) => isHeader(cellsOf(line, candidate)));
    if (separator === undefined) continue;

    const titleLines = lines.slice(0, index);
    refuseDataAmong(titleLines, separator);
    const [header, ...rows] = readRows(lines.slice(index), separator, index);
    return {
      titleLines,
      separator,
      lineBreak: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n',
      header: header!,
      rows,
    };
  }
  throw InvalidInput.at(
    linePath(1),
    'Found no row of headings, such as "team,player,role" or "bot,health,damage". ' +
      'Save the sheet as CSV, with commas, semicolons or tabs between its cells.',
  );
}

export function writeTable(
  rows: string[][],
  { titleLines = [], separator = ',', lineBreak = '\r\n' }: Partial<Table> = {},
): string {
  // Quoting every separator keeps a cell whole in a spreadsheet that expects another one.
  const body = stringify(rows, {
    delimiter: separator,
    record_delimiter: lineBreak,
    quoted_match: /[,;\t]/,
  });
  return titleLines.map((line) => line + lineBreak).join('') + body;
}

function refuseOversized(lines: string[]): void {
  if (lines.length > MAX_LINES) {
    throw InvalidInput.at(linePath(MAX_LINES + 1), `A sheet may have at most ${MAX_LINES} lines.`);
  }
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long === -1) return;
  throw InvalidInput.at(
    linePath(long + 1),
    `A line may have at most ${MAX_LINE_LENGTH} characters.`,
  );
}

function refuseDataAmong(titleLines: string[], separator: string): void {
  const index = titleLines.findIndex(
    (line) => cellsOf(line, separator).filter(Boolean).length >= CELLS_OF_A_DATA_ROW,
  );
  if (index === -1) return;
  throw InvalidInput.at(
    linePath(index + 1),
    'This looks like a row of data. Move it below the headings.',
  );
}

function cellsOf(line: string, separator: string): string[] {
  try {
    return parseLine(line, separator);
  } catch {
    return [];
  }
}

/** Line by line: no cell may hold a line break, and a stray quote then spoils only its own line. */
function readRows(lines: string[], separator: string, linesBefore: number): TableRow[] {
  const faults: Fault[] = [];
  const rows = lines.map((text, index) => {
    const line = linesBefore + index + 1;
    try {
      return { line, cells: parseLine(text, separator) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const message =
        'A quotation mark is out of place. Put the whole cell in quotes, and double those inside it.';
      faults.push({ path: linePath(line), message });
      return { line, cells: [] };
    }
  });
  refuseIfAny(faults);
  return lines.at(-1) === '' ? rows.slice(0, -1) : rows;
}

function parseLine(line: string, separator: string): string[] {
  // Setting up the parser costs far more than a split, and few lines have quotes.
  const cells = line.includes('"')
    ? (parse(line, { delimiter: separator, trim: true, relax_quotes: true })[0] ?? [])
    : line.split(separator);
  return cells.map((cell) => cell.trim());
}
