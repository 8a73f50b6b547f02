import type { Response } from 'express';
import type { Cells } from '../../engine/game-support.js';
import type { RecordView } from '../records/record.shapes.js';
import { writeCell } from './cell.js';
import { GAME_COLUMN, RECORD_COLUMNS } from './column.js';
import type { Sheet } from './read-sheet.js';
import { allColumns, type Described, type SavedEntrant, type SheetFormat } from './sheet-format.js';
import { writeTable } from './table.js';

/** What holds for a whole team stands on its first row. Its name is on each, so that rows can be sorted. */
export function writeSheet(
  format: SheetFormat,
  entrants: readonly (SavedEntrant & Described)[],
): string {
  const rows = entrants.flatMap(({ name, record, values, members }): Cells[] => {
    const [first, ...others] = members;
    const identity = { [format.nameColumn.name]: name };
    return [
      { ...identity, [GAME_COLUMN.name]: format.game, ...values, ...record, ...first },
      ...others.map((member) => ({ ...identity, ...member })),
    ];
  });
  const headings = allColumns(format).map(({ name }) => name);
  const text = writeTable([
    headings,
    ...rows.map((row) => headings.map((name) => writeCell(row[name]))),
  ]);
  // Without the mark, Excel takes UTF-8 for Windows-1252.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

/** The sheet of one entrant as its author wrote it, with a new record and any columns that this needs. */
export function withRecord({ table, columns, rows }: Sheet, record: RecordView): string {
  const header = [...table.header.cells];
  const body = new Map(table.rows.map(({ line, cells }) => [line, [...cells]]));
  for (const column of RECORD_COLUMNS) {
    const place = columns.includes(column) ? columns.indexOf(column) : header.push(column.name) - 1;
    const holders = rows.filter(({ values }) => column.name in values);
    for (const { line } of holders.length > 0 ? holders : rows.slice(0, 1)) {
      body.get(line)![place] = String(record[column.name as keyof RecordView]);
    }
  }
  const padded = [...body.values()].map((cells) =>
    cells.some(Boolean) ? header.map((_heading, place) => cells[place] ?? '') : [],
  );
  return writeTable([header, ...padded], table);
}

/** Offers a sheet as a download. Only letters and digits of a user's name reach the header. */
export function sendSheet(response: Response, name: string, text: string): void {
  const fileName = name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'sheet';
  response.attachment(`${fileName}.csv`).send(text);
}
