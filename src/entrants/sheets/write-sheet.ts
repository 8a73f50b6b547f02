import type { Response } from 'express';
import type { Cells } from '../../engine/game-support.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import type { RecordView } from '../records/record.shapes.js';
import { writeCell } from './cell.js';
import { GAME_COLUMN, PLAYBOOK_COLUMN, RECORD_COLUMNS, SAVED_ID_COLUMN } from './column.js';
import { writeCsv, type CsvTable } from './csv.js';
import { PROGRAM_COLUMNS } from './program-cells.js';
import type { Sheet } from './read-sheet.js';
import { allColumns, type Described, type SavedEntrant, type SheetFormat } from './sheet-format.js';

/** What holds for a whole team stands on its first row. Its name is on each, so that rows can be sorted. */
export function writeSheet(
  format: SheetFormat,
  entrants: readonly (SavedEntrant & Described & { needsId: boolean })[],
): string {
  const rows = entrants.flatMap(({ id, name, needsId, record, values, members }): Cells[] => {
    const [first, ...others] = members;
    const identity = {
      [format.nameColumn.name]: name,
      [SAVED_ID_COLUMN.name]: needsId ? id : undefined,
    };
    return [
      { ...identity, [GAME_COLUMN.name]: format.game, ...values, ...record, ...first },
      ...others.map((member) => ({ ...identity, ...member })),
    ];
  });
  const hasPrograms = entrants.some(({ programId }) => programId !== null);
  const hasPlaybooks = entrants.some(({ playbook }) => playbook !== DEFAULT_PLAYBOOK);
  const headings = allColumns(format)
    .filter((column) => hasPlaybooks || column !== PLAYBOOK_COLUMN)
    .filter((column) => hasPrograms || !PROGRAM_COLUMNS.includes(column))
    .filter((column) => column !== SAVED_ID_COLUMN || entrants.some((one) => one.needsId))
    .map(({ name }) => name);
  return writeCsv([headings, ...rows.map((row) => headings.map((name) => writeCell(row[name])))]);
}

/** The sheet of one entrant with a new record, and any columns that this needs. No other cell changes. */
export function withRecord({ table, columns, rows }: Sheet<CsvTable>, record: RecordView): string {
  const { title, separator, header } = table;
  const headings = [...header.written];
  const body = new Map(table.rows.map(({ line, written }) => [line, [...written]]));
  for (const column of RECORD_COLUMNS) {
    const place = columns.includes(column)
      ? columns.indexOf(column)
      : headings.push(column.name) - 1;
    const holders = rows.filter(({ values }) => column.name in values);
    for (const { line } of holders.length > 0 ? holders : rows.slice(0, 1)) {
      body.get(line)![place] = String(record[column.name as keyof RecordView]);
    }
  }
  const written = table.rows.map(({ line, cells, lineEnd }) => {
    const row = body.get(line)!;
    const padded = cells.some(Boolean) ? headings.map((_heading, place) => row[place] ?? '') : row;
    return padded.join(separator) + lineEnd;
  });
  return [title, headings.join(separator), header.lineEnd, ...written].join('');
}

/** Offers a sheet as a download. Only letters and digits of a user's name reach the header. */
export function sendSheet(response: Response, name: string, text: string): void {
  const fileName = name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'sheet';
  response.attachment(`${fileName}.csv`).send(text);
}
