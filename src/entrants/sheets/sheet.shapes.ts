import { GAMES } from '../../games/registry.js';
import {
  BooleanField,
  ChoiceField,
  DocumentField,
  IdField,
  IntField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Arguments, Input, InputBase, Output } from '../../platform/shapes/shape.js';

export const MAX_SHEET_LENGTH = 1024 * 1024;

const SHEET_GAME_IDS = GAMES.filter(({ savedIn }) => savedIn).map(({ id }) => id);

@InputBase()
export class ImportOptions {
  @ChoiceField('The game, where the sheet does not show it.', SHEET_GAME_IDS, { optional: true })
  game?: string;

  @BooleanField('Checks the sheet and tells what it would do, but stores nothing.', {
    optional: true,
    default: false,
  })
  dryRun?: boolean;
}

@Input('ImportEntrantsInput', 'A sheet of teams or bots, as `text` or as `base64`.')
export class ImportEntrantsInput extends ImportOptions {
  @DocumentField('The sheet.', { optional: true, max: MAX_SHEET_LENGTH })
  text?: string;

  @DocumentField("The file's bytes, in UTF-8, UTF-16 or Windows-1252.", {
    optional: true,
    max: MAX_SHEET_LENGTH,
  })
  base64?: string;
}

@Arguments()
export class ExportArguments {
  @ChoiceField('The game whose teams or bots to export.', SHEET_GAME_IDS)
  game!: string;
}

@Output('ImportedEntrant', 'One team or bot of a sheet.')
export class ImportedEntrantView {
  @IdField('Null for one that a dry run would have created.', { optional: true })
  id!: string | null;

  @TextField('Its name.')
  name!: string;

  @IntField('The line on which it starts.')
  line!: number;

  @TextField('`CREATED`, or `UPDATED` if one of that name was saved already.')
  action!: 'CREATED' | 'UPDATED';
}

@Output('EntrantImport', 'What an import did, or in a dry run would do.')
export class EntrantImportView {
  @TextField("The sheet's game.")
  game!: string;

  @BooleanField('If true, nothing was stored.')
  dryRun!: boolean;

  @ObjectField('In the order of the sheet.', ImportedEntrantView, { list: true })
  entrants!: ImportedEntrantView[];
}

export const SHEET_SUMMARIES = {
  import: 'Stores all the teams or bots of a sheet, or none if a row is bad. It updates by name.',
  export: "One sheet with all of a game's saved teams or bots, and their records.",
  file: 'Its CSV file, with its current record. An import reads it back.',
};
