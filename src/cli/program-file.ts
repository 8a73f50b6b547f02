// A program in a file: reading it, and pointing at a place in it.
import { extname } from 'node:path';
import type { Game } from '../engine/game.js';
import { quote } from '../engine/input/fault.js';
import { keyword } from '../engine/input/spelling.js';
import { MAX_SOURCE_LENGTH, type Language, type ProgramCode } from '../engine/programs/program.js';
import { GAMES } from '../games/registry.js';
import { StartupError } from '../platform/config/startup-error.js';
import { readText } from './files.js';

/** The first of each is the one that a new file gets. */
export const EXTENSIONS: Record<Language, readonly string[]> = {
  javascript: ['.js', '.mjs'],
  typescript: ['.ts', '.mts'],
  python: ['.py'],
};

const MOST_BYTES_PER_CHARACTER = 4;
/** Of a long line, so much is shown on each side of the column. */
const SHOWN_CHARACTERS = 100;

/** `path` is what messages call it. */
export interface ProgramFile extends ProgramCode {
  path: string;
}

export async function readProgramFile(path: string): Promise<ProgramFile> {
  const language = languageOf(path);
  const text = await readText(path, MAX_SOURCE_LENGTH * MOST_BYTES_PER_CHARACTER);
  // So that a program has one hash, on whichever system it was saved.
  const source = text.replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new StartupError(`${path} is empty. Has it been saved?`);
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new StartupError(`${path} is longer than the limit of ${MAX_SOURCE_LENGTH} characters.`);
  }
  return { path, language, source };
}

export function languageOf(path: string): Language {
  const extension = extname(path).toLowerCase();
  const found = Object.entries(EXTENSIONS).find(([, known]) => known.includes(extension));
  if (found) return found[0] as Language;
  const known = Object.values(EXTENSIONS).flat().join(', ');
  throw new StartupError(
    `Cannot tell the language of ${path}. A program's file ends in one of ${known}.`,
  );
}

/** Takes "capture-the-flag" as well as "captureTheFlag". */
export function gameForPrograms(name: string): Game {
  const games = GAMES.filter(({ seam }) => seam);
  const game = games.find(({ id }) => keyword(id) === keyword(name));
  if (game) return game;
  const ids = games.map(({ id }) => id).join(', ');
  throw new StartupError(`Programs play no game ${quote(name)}. The games are ${ids}.`);
}

/** As a compiler tells of an error, which editors can follow: the place, the message and the line. */
export function pointAt(
  { path, source }: ProgramFile,
  { message, line, column }: { message: string; line?: number | null; column?: number | null },
): string {
  const cause = message.replace(/^Line \d+, column \d+: /, '');
  const head = printable(`${[path, line, column].filter(Boolean).join(':')}: ${cause}`);
  const text = line ? source.split(/\r\n?|\n/)[line - 1] : undefined;
  if (!text) return head;
  const before = (column ?? 1) - 1;
  const start = Math.max(0, before - SHOWN_CHARACTERS);
  const shown = printable(text.slice(start, before + SHOWN_CHARACTERS));
  const indent = shown.slice(0, before - start).replace(/[^\t]/gu, ' ');
  return [head, `  ${shown}`, ...(column ? [`  ${indent}^`] : [])].join('\n');
}

/** The program may be someone else's, and its text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, '\ufffd');
}
