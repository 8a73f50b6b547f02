import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { keyword } from '../../engine/input/spelling.js';
import { readCell } from './cell.js';
import { findColumn, GAME_COLUMN, NOTES_COLUMN, type Column } from './column.js';
import { FaultList } from './fault-list.js';
import { allColumns, type SheetFormat, type SheetRow } from './sheet-format.js';
import { linePath, readTable, type Table, type TableRow } from './table.js';

/** A sheet read as one game's. Its rows lack the cells that `faults` complains of. */
export interface Sheet {
  table: Table;
  format: SheetFormat;
  /** The column at each place of a row, where there is one. */
  columns: (Column | undefined)[];
  rows: SheetRow[];
  faults: FaultList;
}

/** The game is the one that the caller or the `game` column names, or the only one that fits. */
export function readSheet(text: string, formats: readonly SheetFormat[], game?: string): Sheet {
  const table = readTable(text, (cells) => formats.some((format) => isHeaderOf(format, cells)));
  const named = namedGame(table, formats, game);
  const readings = (
    named ? [named] : formats.filter((format) => isHeaderOf(format, table.header.cells))
  )
    .map((format) => readAs(format, table))
    .sort(byFit);

  const fitting = readings.filter((reading) => byFit(reading, readings[0]!) === 0);
  if (fitting.length === 1) return fitting[0]!;
  const games = fitting.map(({ format }) => format.game).join(' or ');
  throw InvalidInput.at(
    linePath(table.header.line),
    `This sheet could be for ${games}. Say which, in a "game" column or as the import's game.`,
  );
}

/** Headings count first: a game that does not know a column sees none of its bad cells. */
function byFit(one: Sheet, other: Sheet): number {
  const known = ({ columns }: Sheet): number => columns.filter(Boolean).length;
  return known(other) - known(one) || one.faults.count - other.faults.count;
}

function isHeaderOf(format: SheetFormat, cells: string[]): boolean {
  const columns = allColumns(format);
  const found = cells.flatMap((cell) => findColumn(columns, cell) ?? []);
  return found.includes(format.nameColumn) && found.length >= 2;
}

function namedGame(
  table: Table,
  formats: readonly SheetFormat[],
  game?: string,
): SheetFormat | undefined {
  let named = formats.find((format) => format.game === game);
  const place = table.header.cells.findIndex((cell) => findColumn([GAME_COLUMN], cell));
  for (const { line, cells } of dataRows(table)) {
    const cell = cells[place];
    if (!cell) continue;
    const path = `${linePath(line)}.${GAME_COLUMN.name}`;
    const format = formats.find((candidate) => keyword(candidate.game) === keyword(cell));
    if (!format) {
      const games = formats.map((candidate) => candidate.game).join(', ');
      throw InvalidInput.at(path, `${quote(cell)} is not one of ${games}.`);
    }
    if (named && named !== format) {
      throw InvalidInput.at(path, `A sheet holds one game, and this one is for ${named.game}.`);
    }
    named = format;
  }
  return named;
}

/** Without empty rows, and without the headings that return where exports were pasted together. */
function dataRows({ header, rows }: Table): TableRow[] {
  const isRepeatedHeader = (cells: string[]): boolean =>
    header.cells.every((heading, place) => keyword(heading) === keyword(cells[place] ?? ''));
  return rows.filter(({ cells }) => cells.some(Boolean) && !isRepeatedHeader(cells));
}

function readAs(format: SheetFormat, table: Table): Sheet {
  const faults = new FaultList();
  const columns = readHeader(format, table.header, faults);
  const rows = dataRows(table).map(({ line, cells }) => {
    const row: SheetRow = { line, values: {} };
    for (const [place, cell] of cells.entries()) {
      const column = columns[place];
      if (cell === '') continue;
      if (column)
        row.values[column.name] = faults.attempt(line, column.name, () => readCell(cell, column));
      else if (!table.header.cells[place]) faults.add(line, '', strayCell(cell));
    }
    return row;
  });
  return { table, format, columns, rows, faults };
}

function readHeader(
  format: SheetFormat,
  { line, cells }: TableRow,
  faults: FaultList,
): (Column | undefined)[] {
  const known = [...allColumns(format), NOTES_COLUMN];
  const columns = cells.map((cell) => (cell === '' ? undefined : findColumn(known, cell)));
  for (const [place, cell] of cells.entries()) {
    const column = columns[place];
    if (cell !== '' && !column) {
      const names = known.map(({ name }) => name).join(', ');
      faults.add(
        line,
        '',
        `Unknown column ${quote(cell)}. The columns for ${format.game} are ${names}.`,
      );
    } else if (column && columns.indexOf(column) !== place) {
      faults.add(line, column.name, 'Two columns mean this. Remove one.');
    }
  }
  return columns;
}

function strayCell(cell: string): string {
  return `${quote(cell)} is under no heading. If a name holds the separator, put the name in quotes.`;
}
