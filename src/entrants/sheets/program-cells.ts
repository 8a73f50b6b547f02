// How a sheet names the program of a team or a bot. It never holds source.
import { ownFirst, type SavedLookup, type SavedRow } from '../../engine/entry/saved.js';
import type { Cells } from '../../engine/game-support.js';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { namesakes } from '../../engine/input/spelling.js';
import type { Column } from './column.js';
import type { SheetEntrant, SheetImport } from './sheet-format.js';

type SavedProgram = SavedRow & { game: string; revision: number; hash: string };

export const PROGRAM_COLUMN: Column = { name: 'program', type: 'text', aliases: ['program name'] };

/** The last two say what the program was at the export. The hash also chooses among namesakes. */
export const PROGRAM_COLUMNS: readonly Column[] = [
  PROGRAM_COLUMN,
  { name: 'programRevision', type: 'integer' },
  { name: 'programHash', type: 'text' },
];

export async function programCells(programId: string | null, lookup: SavedLookup): Promise<Cells> {
  const found = programId === null ? null : await lookup.find<SavedProgram>('programs', programId);
  if (!found) return {};
  return { program: found.name, programRevision: found.revision, programHash: found.hash };
}

/** An empty cell takes the program away, and a missing column keeps it. */
export async function programIdAfter(
  game: string,
  { line, values, current, warnings }: SheetEntrant,
  { columns, lookup }: SheetImport,
): Promise<string | null> {
  const savedId = current?.programId ?? null;
  if (values.program === undefined) {
    if ((values.programRevision ?? values.programHash) !== undefined) {
      const message =
        'Its programRevision and programHash were passed over, since it names no program.';
      warnings.push({ line, message });
    }
    return columns.has(PROGRAM_COLUMN.name) ? null : savedId;
  }

  const ofGame = (await lookup.all<SavedProgram>('programs')).filter((one) => one.game === game);
  const hash = values.programHash?.toString().toLowerCase();
  const program = choose(ofGame, String(values.program), hash, savedId);
  const { programRevision: revision = program.revision } = values;
  if (revision !== program.revision || (hash ?? program.hash) !== program.hash) {
    const message = `The sheet describes another revision of ${quote(program.name)}. What plays is its latest, revision ${program.revision}.`;
    warnings.push({ line, message });
  }
  return program.id;
}

function choose(
  programs: SavedProgram[],
  name: string,
  hash: string | undefined,
  savedId: string | null,
): SavedProgram {
  const named = namesakes(programs, name);
  const hashed = named.filter((program) => program.hash === hash);
  const fitting = hashed.length > 0 ? hashed : named;
  const nearest = ownFirst(fitting);
  const chosen = fitting.find(({ id }) => id === savedId) ?? (nearest.length === 1 && nearest[0]);
  if (chosen) return chosen;
  throw InvalidInput.at(
    PROGRAM_COLUMN.name,
    fitting.length === 0
      ? `No saved program of this game is called ${quote(name)}. A sheet holds no source, so save the program first, or empty the cell.`
      : `${nearest.length} saved programs are called ${quote(name)}. Rename all but one.`,
  );
}
