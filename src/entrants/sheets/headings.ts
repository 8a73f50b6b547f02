import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { keyword } from '../../engine/input/spelling.js';
import { readCell } from './cell.js';
import {
  findColumn,
  isAmong,
  keywordsOf,
  NOTES_COLUMN,
  PLAYBOOK_COLUMN,
  type Column,
  type Keywords,
} from './column.js';
import type { FaultList } from './fault-list.js';
import { allColumns, type SheetFormat } from './sheet-format.js';
import type { Warning } from './sheet.shapes.js';
import { linePath, type Table, type TableRow } from './table.js';

const EVERY_UNKNOWN = '*';
const MAX_HEADINGS = 500;
/** Two cells, such as "Season,2026", are as likely a title, unless there are only two columns. */
const CELLS_OF_A_DATA_ROW = 3;

/** The column at each place of a row, where there is one to read. */
export type Columns = (Column | undefined)[];

/**
 * What makes a row a format's headings, from the surest sign down. The weaker ones only find
 * headings that will be refused, for a reason that can then be named.
 */
export const HEADER_SIGNS: ((format: SheetFormat, row: Keywords) => boolean)[] = [
  (format, row) => isAmong(format.nameColumn, row) && countKnown(format, row) >= 2,
  (format, row) => countKnown(format, row) >= 2,
  (format, row) => isAmong(format.nameColumn, row) && row.size >= 2,
];

/** Headings count before cells: a game that does not know a column sees none of its bad cells. */
export function bestKnown(formats: readonly SheetFormat[], { cells }: TableRow): SheetFormat[] {
  const row = keywordsOf(cells);
  const scores = formats.map(
    (format) => 2 * countKnown(format, row) + Number(isAmong(format.nameColumn, row)),
  );
  return formats.filter((_format, index) => scores[index] === Math.max(...scores));
}

function countKnown(format: SheetFormat, row: Keywords): number {
  return allColumns(format).filter((column) => isAmong(column, row)).length;
}

export function isIgnored(heading: string, ignoreColumns: readonly string[]): boolean {
  return ignoreColumns.some((name) => name !== EVERY_UNKNOWN && keyword(name) === keyword(heading));
}

export function readHeadings(
  format: SheetFormat,
  { header: { line, cells }, rows }: Table,
  ignoreColumns: readonly string[],
  faults: FaultList,
): { columns: Columns; warnings: Warning[] } {
  if (cells.filter(Boolean).length > MAX_HEADINGS) {
    throw InvalidInput.at(linePath(line), `A sheet may have at most ${MAX_HEADINGS} headings.`);
  }
  const known = allColumns(format);
  const ignoresUnknown = ignoreColumns.includes(EVERY_UNKNOWN);
  const columns: Columns = cells.map(() => undefined);
  const unknown: string[] = [];
  for (const [place, cell] of cells.entries()) {
    if (cell === '' || isIgnored(cell, ignoreColumns) || findColumn([NOTES_COLUMN], cell)) continue;
    const named = findColumn(known, cell);
    // A sheet that was made for 1.0.0 may have a column of its own under this heading.
    const isNamesake =
      ignoresUnknown && named === PLAYBOOK_COLUMN && isAllOtherWords(named, place, rows);
    const column = isNamesake ? undefined : named;
    if (!column) unknown.push(quote(cell));
    else if (columns.includes(column))
      faults.add(line, column.name, 'Two columns mean this. Remove one.');
    columns[place] = column;
  }
  if (unknown.length === 0) return { columns, warnings: [] };

  const [noun, pronoun] = unknown.length === 1 ? ['column', 'it'] : ['columns', 'them'];
  const subject = `${noun} ${unknown.join(', ')}`;
  if (ignoresUnknown) {
    return { columns, warnings: [{ line, message: `Passed over the unknown ${subject}.` }] };
  }
  const names = [...known, NOTES_COLUMN].map(({ name }) => name).join(', ');
  const advice = `To pass ${pronoun} over, use the option ignoreColumns.`;
  faults.add(
    line,
    '',
    `Unknown ${subject}. The columns for ${format.game} are ${names}. ${advice}`,
  );
  return { columns, warnings: [] };
}

function isAllOtherWords(column: Column, place: number, rows: readonly TableRow[]): boolean {
  const filled = rows.map(({ cells }) => cells[place] ?? '').filter(Boolean);
  return filled.length > 0 && !filled.some((cell) => isKeywordOf(column, cell));
}

/** Refuses data above the headings. Any other row of several cells may be data with a slip in it. */
export function checkTitle(above: TableRow[], columns: Columns, faults: FaultList): Warning[] {
  return above.flatMap(({ line, cells }) => {
    const filled = cells.filter(Boolean);
    if (filled.length < 2) return [];
    if (isData(cells, columns)) {
      faults.add(line, '', 'This looks like a row of data. Move it below the headings.');
    }
    const message = `${quote(filled.join(', '))} is above the headings, so it was passed over as a title.`;
    return { line, message };
  });
}

/** Whether it has a role or a class in its place, or else numbers wherever the columns take them. */
function isData(cells: string[], columns: Columns): boolean {
  const placed = columns.flatMap((column, place) => {
    const cell = cells[place];
    return column && cell ? { column, cell } : [];
  });
  return (
    placed.some(({ column, cell }) => isKeywordOf(column, cell)) ||
    (placed.length >= Math.min(CELLS_OF_A_DATA_ROW, columns.filter(Boolean).length) &&
      placed.some(({ column }) => column.type !== 'text') &&
      placed.every(({ column, cell }) => fits(cell, column)))
  );
}

function isKeywordOf({ choices, usualValues }: Column, cell: string): boolean {
  return (choices ?? usualValues ?? []).some((word) => keyword(word) === keyword(cell));
}

function fits(cell: string, column: Column): boolean {
  try {
    readCell(cell, column);
    return true;
  } catch (error) {
    if (error instanceof InvalidInput) return false;
    throw error;
  }
}
