// From what a side says of its program to the reference that a config holds.
import { InvalidInput, within } from '../input/invalid-input.js';
import {
  hashOfProgram,
  type Language,
  type ProgramChoice,
  type ProgramCode,
  type ProgramReference,
} from '../programs/program.js';

const UNNAMED = 'Program';

/** Where one caller's programs are. Whatever it answers for can then be played. */
export interface ProgramShelf {
  /** Its faults are at `programId` or `programRevision`. */
  saved(game: string, id: string, revision?: number): Promise<ProgramReference>;
  /** Checks a program that is given in place, and holds its source. Its faults are at `source`. */
  keep(code: ProgramCode, hash: string): Promise<void>;
  /** The language of a source that it holds, or null if it holds none with this hash. */
  find(hash: string): Promise<Language | null>;
}

/** Null for a side that names no program. */
export async function readProgram(
  game: string,
  { program, programId, programRevision }: ProgramChoice,
  shelf: ProgramShelf,
): Promise<ProgramReference | null> {
  if (programId === undefined) {
    if (programRevision !== undefined) throw InvalidInput.at('programRevision', 'Needs programId.');
    return program ? within('program', () => readGiven(program, shelf)) : null;
  }
  if (program) throw InvalidInput.at('', 'A side has either program or programId, and not both.');
  return shelf.saved(game, programId, programRevision);
}

async function readGiven(
  { language, source, hash, name = UNNAMED, revision }: NonNullable<ProgramChoice['program']>,
  shelf: ProgramShelf,
): Promise<ProgramReference> {
  if (hash === undefined) {
    if (source === undefined) throw InvalidInput.at('source', 'Is required.');
    if (language === undefined) throw InvalidInput.at('language', 'Is required.');
    if (revision !== undefined) throw InvalidInput.at('revision', 'Only a saved program has one.');
    const reference = { name, revision: null, language, hash: hashOfProgram({ language, source }) };
    await shelf.keep({ language, source }, reference.hash);
    return reference;
  }
  if (source !== undefined) throw InvalidInput.at('', 'Give either source or hash, and not both.');
  const found = await shelf.find(hash);
  if (!found)
    throw InvalidInput.at('hash', 'No program with this hash is at hand. Give its source.');
  return { name, revision: revision ?? null, language: found, hash };
}
