import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { keyword } from '../../engine/input/spelling.js';
import { readCell } from './cell.js';
import { findColumn, GAME_COLUMN, keywordsOf } from './column.js';
import { FaultList } from './fault-list.js';
import {
  bestKnown,
  checkTitle,
  HEADER_SIGNS,
  isIgnored,
  readHeadings,
  type Columns,
} from './headings.js';
import type { SheetFile } from './sheet-file.js';
import type { SheetFormat, SheetRow } from './sheet-format.js';
import type { ImportOptions, Warning } from './sheet.shapes.js';
import { linePath, type Table, type TableRow } from './table.js';

/** A sheet read as one game's. Its rows lack the cells that `faults` complains of. */
export interface Sheet<Found extends Table = Table> extends Reading {
  table: Found;
}

interface Reading {
  format: SheetFormat;
  columns: Columns;
  rows: SheetRow[];
  faults: FaultList;
  /** Those that concern no one team or bot. */
  warnings: Warning[];
}

/** The game is the one that the caller or the `game` column names, or the only one that fits. */
export function readSheet<Found extends Table>(
  file: SheetFile<Found>,
  formats: readonly SheetFormat[],
  options: ImportOptions,
): Sheet<Found> {
  const { table, warnings } = findTable(file, formats);
  const { line } = table.header;
  const named = namedGame(table, formats, options);
  const readings = (named ? [named] : bestKnown(formats, table.header)).map((format) =>
    readAs(format, table, file, options),
  );
  const fewest = Math.min(...readings.map(({ faults }) => faults.count));
  const fitting = readings.filter(({ faults }) => faults.count === fewest);
  const reading = fitting[0]!;

  const { nameColumn } = reading.format;
  if (!reading.columns.includes(nameColumn)) {
    const { name } = nameColumn;
    const message = `The "${name}" column is missing. Add it, with the name of each ${name}.`;
    throw InvalidInput.at(linePath(line), message);
  }
  if (fitting.length > 1) {
    const games = fitting.map(({ format }) => format.game).join(' or ');
    throw InvalidInput.at(
      linePath(line),
      `This sheet could be for ${games}. Say which, in a "game" column or with the option game.`,
    );
  }
  const ofTitle = checkTitle(table.above, reading.columns, reading.faults);
  return { ...reading, table, warnings: [...warnings, ...ofTitle, ...reading.warnings] };
}

function findTable<Found extends Table>(
  file: SheetFile<Found>,
  formats: readonly SheetFormat[],
): { table: Found; warnings: Warning[] } {
  for (const sign of HEADER_SIGNS) {
    const found = file.find((cells) => {
      const row = keywordsOf(cells);
      return formats.some((format) => sign(format, row));
    });
    if (found) return found;
  }
  throw InvalidInput.at(
    linePath(1),
    'Found no row of headings, such as "team,player,role" or "bot,health,damage". ' +
      'The file must be .xlsx, or CSV with commas, semicolons or tabs between its cells.',
  );
}

function namedGame(
  table: Table,
  formats: readonly SheetFormat[],
  { game, ignoreColumns = [] }: ImportOptions,
): SheetFormat | undefined {
  let named = formats.find((format) => format.game === game);
  const place = table.header.cells.findIndex(
    (cell) => findColumn([GAME_COLUMN], cell) && !isIgnored(cell, ignoreColumns),
  );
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

function readAs(
  format: SheetFormat,
  table: Table,
  { hasPercentsAsShares }: SheetFile,
  { ignoreColumns = [] }: ImportOptions,
): Reading {
  const faults = new FaultList();
  const { columns, warnings } = readHeadings(format, table, ignoreColumns, faults);
  const rows = dataRows(table).flatMap(({ line, cells }) => {
    const values: SheetRow['values'] = {};
    for (const [place, cell] of cells.entries()) {
      const column = columns[place];
      if (cell === '') continue;
      if (column) {
        values[column.name] = faults.attempt(line, column.name, () =>
          readCell(cell, column, hasPercentsAsShares),
        );
      } else if (!table.header.cells[place]) faults.add(line, '', strayCell(cell));
    }
    return Object.keys(values).length > 0 ? { line, values } : [];
  });
  return { format, columns, rows, faults, warnings };
}

function strayCell(cell: string): string {
  return `${quote(cell)} is under no heading. If a name holds the separator, put the name in quotes.`;
}
