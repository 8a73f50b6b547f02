import { access, constants, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { InvalidInput } from '../engine/input/invalid-input.js';
import type { Side } from '../engine/side.js';
import { resultFor } from '../entrants/records/records.js';
import type { CsvTable } from '../entrants/sheets/csv.js';
import { groupEntrants } from '../entrants/sheets/group-entrants.js';
import type { ImportService } from '../entrants/sheets/import.service.js';
import { openCsv, type SheetFile } from '../entrants/sheets/sheet-file.js';
import { recordOf } from '../entrants/sheets/sheet-record.js';
import { MAX_SHEET_LENGTH, type ImportOptions } from '../entrants/sheets/sheet.shapes.js';
import { isWorkbook } from '../entrants/sheets/workbook.js';
import { withRecord } from '../entrants/sheets/write-sheet.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { decodeText, encodeLike } from '../platform/decode-text.js';
import { readBytes } from './files.js';

const LOCK_RETRIES = { retries: 150, factor: 1, minTimeout: 100 };

/** Refuses a file that could not be written again with all its other bytes as they are. */
export async function openTeamFile(
  path: string,
  charset?: string,
): Promise<{ file: SheetFile<CsvTable>; encode: (text: string) => Buffer }> {
  const bytes = await readBytes(path, MAX_SHEET_LENGTH);
  if (isWorkbook(bytes)) {
    throw InvalidInput.at('', 'A record cannot be written into a workbook. Save it as CSV.');
  }
  const encode = (text: string): Buffer => encodeLike(bytes, text, charset);
  if (!encode(decodeText(bytes, charset)).equals(bytes)) {
    throw InvalidInput.at(
      '',
      'Its text would be spoilt when the record is written. Save it as UTF-8, or name its encoding with the option charset.',
    );
  }
  return { file: openCsv(bytes, charset), encode };
}

/** Refuses before the match, so that one file is never updated without the other. */
export async function requireWritable(path: string): Promise<void> {
  try {
    await access(path, constants.W_OK);
    await access(dirname(await realpath(path)), constants.W_OK);
  } catch (error) {
    throw new StartupError(`Cannot rewrite ${path} with its new record: ${messageOf(error)}`);
  }
}

/**
 * Adds one match to the record in a team file, and leaves the rest as its author had it. The file
 * is read again under a lock, since another match may have ended meanwhile, and replaced in one step.
 */
export async function countInFile(
  path: string,
  imports: ImportService,
  options: ImportOptions,
  { side, winner }: { side: Side; winner: Side | null },
): Promise<void> {
  const release = await lock(path, { retries: LOCK_RETRIES });
  try {
    const { file, encode } = await openTeamFile(path, options.charset);
    const sheet = imports.read(file, options);
    const [entrant] = groupEntrants(sheet);
    sheet.faults.refuseIfAny();
    const record = recordOf(entrant!, sheet.faults);
    sheet.faults.refuseIfAny();
    record[resultFor(side, winner)] += 1;
    const text = withRecord(sheet, { ...record, played: record.won + record.lost + record.drawn });
    await writeFileAtomic(path, encode(text));
  } finally {
    await release();
  }
}
