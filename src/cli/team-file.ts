import { access, constants, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import type { Side } from '../engine/side.js';
import { resultFor } from '../entrants/records/records.js';
import { groupEntrants, recordOf } from '../entrants/sheets/group-entrants.js';
import type { Sheet } from '../entrants/sheets/read-sheet.js';
import { MAX_SHEET_LENGTH } from '../entrants/sheets/sheet.shapes.js';
import { withRecord } from '../entrants/sheets/write-sheet.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { decodeText, encodeText, encodingOf } from '../platform/decode-text.js';
import { readBytes } from './files.js';

const LOCK_RETRIES = { retries: 150, factor: 1, minTimeout: 100 };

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
  read: (text: string) => Sheet,
  { side, winner }: { side: Side; winner: Side | null },
): Promise<void> {
  const release = await lock(path, { retries: LOCK_RETRIES });
  try {
    const bytes = await readBytes(path, MAX_SHEET_LENGTH);
    const sheet = read(decodeText(bytes));
    const [entrant] = groupEntrants(sheet);
    const record = (entrant && recordOf(entrant, sheet.faults)) ?? { won: 0, lost: 0, drawn: 0 };
    sheet.faults.refuseIfAny();
    record[resultFor(side, winner)] += 1;
    const text = withRecord(sheet, { ...record, played: record.won + record.lost + record.drawn });
    await writeFileAtomic(path, encodeText(text, encodingOf(bytes)));
  } finally {
    await release();
  }
}
