import {
  boolean,
  choice,
  document,
  id,
  integer,
  object,
  scalar,
  text,
  type Field,
} from '../../engine/input/fields.js';
import { GAMES } from '../../games/registry.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';

export const MAX_SHEET_LENGTH = 1024 * 1024;

const SHEET_GAME_IDS = GAMES.filter(({ savedIn }) => savedIn).map(({ id }) => id);
const NAMING = { optional: true, min: 1, max: 100, trim: true } as const;

@Arguments()
export class ImportOptions extends given({
  game: choice('The game, where the sheet does not show it.', SHEET_GAME_IDS, { optional: true }),
  dryRun: boolean('Checks the sheet and tells what it would do, but stores nothing.', {
    default: false,
  }),
  keepRecords: boolean("Leaves saved records as they are. New entrants still get the sheet's.", {
    default: false,
  }),
  ignoreColumns: text('The headings of columns to pass over. `*` stands for every unknown one.', {
    optional: true,
    min: 1,
    max: 1000,
    list: { min: 0, max: 100 },
  }),
  charset: text("The encoding of a CSV file's bytes, such as `windows-1250`.", NAMING),
  worksheet: text('The worksheet of an .xlsx file. Left out, the first with headings.', NAMING),
}) {}

@Input('ImportEntrantsInput', 'A sheet of teams or bots, as `text` or as `base64`.')
export class ImportEntrantsInput extends given({
  ...ImportOptions.fields,
  text: document('The sheet.', { optional: true, max: MAX_SHEET_LENGTH }),
  base64: document('The bytes of an .xlsx or CSV file.', {
    optional: true,
    max: MAX_SHEET_LENGTH,
  }),
}) {}

@Arguments()
export class ExportArguments extends given({
  game: choice('The game whose teams or bots to export.', SHEET_GAME_IDS),
}) {}

@Output('ImportWarning', 'Something that did not stop an import, but may not be what you meant.')
export class Warning extends complete({
  line: integer('The line that it concerns.'),
  message: text('What was done, or is amiss.'),
}) {}

@Output('ImportChange', 'One value that an import changes.')
export class Change extends complete({
  field: text('Its column, or `name`. `player` adds or removes one, and `order` moves them.'),
  player: text('The player whose value it is, by name or place.', { optional: true }),
  from: scalar('The value before. Null if there was none.', { optional: true }),
  to: scalar('The value after. Null if there is none.', { optional: true }),
}) {}

@Output('ImportedEntrant', 'One team or bot of a sheet.')
export class ImportedEntrantView extends complete({
  id: id('Null for one that a dry run would have created.', {
    optional: true,
    graphQlName: 'savedId',
  }),
  name: text('Its name.'),
  line: integer('The line on which it starts.'),
  action: text('`CREATED`, or `UPDATED` if one of that name was saved already.') as Field<
    'CREATED' | 'UPDATED'
  >,
  unchanged: boolean('True if it was saved just so already.'),
  changes: object('All that changes. For a new one, all that it has.', Change, { list: true }),
  warnings: object('What to check about it.', Warning, { list: true }),
}) {}

@Output('EntrantImport', 'What an import did, or in a dry run would do.')
export class EntrantImportView extends complete({
  game: text("The sheet's game."),
  dryRun: boolean('If true, nothing was stored.'),
  entrants: object('In the order of the sheet.', ImportedEntrantView, { list: true }),
  warnings: object('What to check about the file. Each entrant has its own too.', Warning, {
    list: true,
  }),
}) {}

export const SHEET_SUMMARIES = {
  import: 'Stores all the teams or bots of a sheet, or none if a row is bad. It updates by name.',
  export: "One sheet with all of a game's saved teams or bots, and their records.",
  file: 'Its CSV file, with its current record. An import reads it back.',
};
