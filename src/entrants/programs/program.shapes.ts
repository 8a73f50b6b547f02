import {
  boolean,
  choice,
  document,
  id,
  integer,
  name,
  text,
  time,
} from '../../engine/input/fields.js';
import {
  LANGUAGES,
  MAX_REVISION,
  MAX_SOURCE_LENGTH,
  PROGRAM_REFERENCE,
} from '../../engine/programs/program.js';
import { GAMES } from '../../games/registry.js';
import { faultList } from '../../platform/errors/problem.js';
import { pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';
import {
  CHANGED_SAVED_FIELDS,
  NEW_SAVED_FIELDS,
  SavedFilter,
  SavedView,
} from '../saved/saved.shapes.js';

const PROGRAM_GAME_IDS = GAMES.filter(({ seam }) => seam).map((game) => game.id);
const SOURCE = 'One file that defines `decide(sight)`.';

const CODE_FIELDS = {
  game: choice('The game that it plays.', PROGRAM_GAME_IDS),
  language: choice('What it is written in.', LANGUAGES),
  source: document(SOURCE, { max: MAX_SOURCE_LENGTH }),
};

const { language, hash } = PROGRAM_REFERENCE.fields;
const source = document(`${SOURCE} Null for all but its owner and the scope MANAGE.`, {
  optional: true,
});

@Input('CreateProgramInput', 'A new program.')
export class CreateProgramInput extends given({
  name: name('Its name.'),
  ...CODE_FIELDS,
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateProgramInput', 'Changes to a program. What is left out stays.')
export class UpdateProgramInput extends given({
  name: name('A new name.', { optional: true }),
  language: choice('Another language, which makes a new revision.', LANGUAGES, { optional: true }),
  source: document('Another source, which makes a new revision.', {
    optional: true,
    max: MAX_SOURCE_LENGTH,
  }),
  ...CHANGED_SAVED_FIELDS,
}) {}

@Input('ValidateProgramInput', 'A request to check a source without saving it.')
export class ValidateProgramInput extends given(CODE_FIELDS) {}

@Arguments()
export class ProgramFilter extends given({
  ...SavedFilter.fields,
  game: choice('Only programs of this game.', PROGRAM_GAME_IDS, { optional: true }),
}) {}

@Arguments()
export class RevisionChoice extends given({
  revision: integer('Which revision. Left out, the latest.', {
    optional: true,
    min: 1,
    max: MAX_REVISION,
  }),
}) {}

@Output('ProgramSummary', 'A saved program, without its source.')
export class ProgramSummaryView extends complete({
  ...SavedView.fields,
  game: text("Its game's id, such as `rpg`."),
  revision: integer('From 1. Each change of its source or language adds one.'),
  language,
  hash,
}) {}

@Output('Program', 'A saved program.')
export class ProgramView extends complete({ ...ProgramSummaryView.fields, source }) {}

@Output('ProgramRevisionSummary', 'A kept revision of a program, without its source.')
export class RevisionSummaryView extends complete({
  programId: id('The program.'),
  revision: integer('Its number, from 1.'),
  language,
  hash,
  createdAt: time('When it was saved.'),
}) {}

@Output('ProgramRevision', 'A kept revision of a program.')
export class RevisionView extends complete({ ...RevisionSummaryView.fields, source }) {}

@Output('ProgramValidation', 'Whether a source can play.')
export class ProgramValidationView extends complete({
  valid: boolean('True when there are no errors.'),
  errors: faultList('Why it does not parse, or that it defines no `decide`.'),
}) {}

export const ProgramPage = pageOf('Program', ProgramSummaryView);
export const RevisionPage = pageOf('ProgramRevision', RevisionSummaryView);

export const PROGRAM_SUMMARIES = {
  create: 'Saves a new program, as its revision 1.',
  update: 'Changes the given fields of a program. Earlier revisions and runs stay as they were.',
  delete: 'Deletes a program with its revisions, unless a saved bot or team has it. Runs stay.',
  get: 'Reads one program, with its source.',
  list: 'Lists programs, newest first.',
  revisions: "Lists a program's revisions, newest first.",
  revision: 'Reads one revision of a program, with its source.',
  validate: 'Tells whether a source parses and defines `decide`. Nothing is stored.',
};
