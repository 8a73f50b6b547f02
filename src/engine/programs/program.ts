// A user's program: how a side gives one, and how everything else names it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { MatchConfig } from '../game.js';
import {
  choice,
  document,
  id,
  inputShape,
  integer,
  name,
  number,
  object,
  outputShape,
  text,
  usually,
  type Complete,
  type Given,
} from '../input/fields.js';

export const LANGUAGES = ['javascript', 'typescript', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

export const MAX_SOURCE_LENGTH = 200_000;
export const MAX_REVISION = 10_000;
const HASH_LENGTH = 64;

export interface ProgramCode {
  language: Language;
  source: string;
}

/** The code of the programs that some configs name, by hash. It is never shown with them. */
export type Sources = Readonly<Record<string, ProgramCode>>;

export const PROGRAM_REFERENCE = outputShape(
  'ProgramReference',
  'Names a program without showing its source.',
  {
    name: text('Its name.'),
    revision: integer('Null for a program that was given in place.', { optional: true }),
    language: choice('What it is written in.', LANGUAGES),
    hash: text('The SHA-256 of its language, a line feed and its source.'),
  },
);

export type ProgramReference = Complete<typeof PROGRAM_REFERENCE.fields>;

const PROGRAM_INPUT = inputShape(
  'SideProgramInput',
  'A program given in place, by `language` and `source`, or one that played before, by its `hash`.',
  {
    language: choice('What it is written in.', LANGUAGES, { optional: true }),
    source: document('One file that defines `decide(sight)`.', {
      optional: true,
      max: MAX_SOURCE_LENGTH,
    }),
    name: name('What to call it.', { optional: true }),
    revision: integer('Beside `hash`, as a config has it.', {
      optional: true,
      min: 1,
      max: MAX_REVISION,
    }),
    hash: text('As a config or an example has it.', {
      optional: true,
      min: HASH_LENGTH,
      max: HASH_LENGTH,
    }),
  },
);

/** What any form of side may add, in a game that takes programs. */
export const PROGRAM_CHOICE_FIELDS = {
  program: object('A program that plays the side.', PROGRAM_INPUT, { optional: true }),
  programId: id('A saved program that plays the side.', { optional: true }),
  programRevision: integer('Which revision of `programId`. Left out, the latest.', {
    optional: true,
    min: 1,
    max: MAX_REVISION,
  }),
};

export type ProgramChoice = Given<typeof PROGRAM_CHOICE_FIELDS>;

/** A game that takes programs has these among its rules. */
export const FUEL_RULES = {
  decisionFuel: number(
    'The fuel that a program may burn on one decision, or on starting.',
    usually(50_000_000, [10_000, 200_000_000]),
  ),
  matchFuel: number(
    'The fuel that a program may burn in the whole match.',
    usually(2_000_000_000, [10_000, 2_000_000_000]),
  ),
};

export type FuelBudget = Complete<typeof FUEL_RULES>;

export function hashOfProgram({ language, source }: ProgramCode): string {
  return bytesToHex(sha256(utf8ToBytes(`${language}\n${source}`)));
}

/** The programs that play in a match: none, one or two. */
export function programsIn({ home, away }: MatchConfig): ProgramReference[] {
  return [home.program, away.program].filter((program) => program !== undefined);
}
