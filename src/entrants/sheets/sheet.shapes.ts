import {
  boolean,
  choice,
  document,
  id,
  integer,
  object,
  text,
  type Field,
} from '../../engine/input/fields.js';
import { GAMES } from '../../games/registry.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';

export const MAX_SHEET_LENGTH = 1024 * 1024;

const SHEET_GAME_IDS = GAMES.filter(({ savedIn }) => savedIn).map(({ id }) => id);

@Arguments()
export class ImportOptions extends given({
  game: choice('The game, where the sheet does not show it.', SHEET_GAME_IDS, { optional: true }),
  dryRun: boolean('Checks the sheet and tells what it would do, but stores nothing.', {
    default: false,
  }),
}) {}

@Input('ImportEntrantsInput', 'A sheet of teams or bots, as `text` or as `base64`.')
export class ImportEntrantsInput extends given({
  ...ImportOptions.fields,
  text: document('The sheet.', { optional: true, max: MAX_SHEET_LENGTH }),
  base64: document("The file's bytes, in UTF-8, UTF-16 or Windows-1252.", {
    optional: true,
    max: MAX_SHEET_LENGTH,
  }),
}) {}

@Arguments()
export class ExportArguments extends given({
  game: choice('The game whose teams or bots to export.', SHEET_GAME_IDS),
}) {}

@Output('ImportedEntrant', 'One team or bot of a sheet.')
export class ImportedEntrantView extends complete({
  id: id('Null for one that a dry run would have created.', { optional: true }),
  name: text('Its name.'),
  line: integer('The line on which it starts.'),
  action: text('`CREATED`, or `UPDATED` if one of that name was saved already.') as Field<
    'CREATED' | 'UPDATED'
  >,
}) {}

@Output('EntrantImport', 'What an import did, or in a dry run would do.')
export class EntrantImportView extends complete({
  game: text("The sheet's game."),
  dryRun: boolean('If true, nothing was stored.'),
  entrants: object('In the order of the sheet.', ImportedEntrantView, { list: true }),
}) {}

export const SHEET_SUMMARIES = {
  import: 'Stores all the teams or bots of a sheet, or none if a row is bad. It updates by name.',
  export: "One sheet with all of a game's saved teams or bots, and their records.",
  file: 'Its CSV file, with its current record. An import reads it back.',
};
