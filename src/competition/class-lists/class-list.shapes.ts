import { CreateUserTokenInput } from '../../access/users/user.shapes.js';
import {
  defineEnum,
  boolean,
  id,
  integer,
  name,
  object,
  oneOf,
  text,
  time,
} from '../../engine/input/fields.js';
import { ImportEntrantsInput, ImportOptions } from '../../entrants/sheets/sheet.shapes.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';

export type ImportAction = 'CREATED' | 'UPDATED' | 'UNCHANGED';

const ACTION = defineEnum<ImportAction>(
  'UserImportAction',
  'What became of a row of a class list.',
  {
    CREATED: 'It is a new user.',
    UPDATED: 'It gave a user another name, or its first `externalId`.',
    UNCHANGED: 'The user was there just so already.',
  },
);

const { dryRun, charset, worksheet } = ImportOptions.fields;

@Arguments()
export class ImportUsersOptions extends given({
  leagueId: id('A league of which they all become members.', { optional: true }),
  ...CreateUserTokenInput.fields,
  dryRun,
  charset,
  worksheet,
}) {}

@Input('ImportUsersInput', 'A class list, as `text` or as `base64`.')
export class ImportUsersInput extends given({
  ...ImportUsersOptions.fields,
  text: ImportEntrantsInput.fields.text,
  base64: ImportEntrantsInput.fields.base64,
}) {}

@Output('ImportedUser', 'One person of a class list.')
export class ImportedUserView extends complete({
  row: integer('The line of the file.'),
  action: oneOf('What became of it.', ACTION),
  userId: id("The user's id. Null for a new one in a dry run.", { optional: true }),
  name: name("The user's name."),
  externalId: text("The user's external id.", { optional: true }),
  token: text('A new token, shown only this once. Null in a dry run.', { optional: true }),
  url: text('A link that signs the user in with that token.', { optional: true }),
  expiresAt: time('When the token stops working.', { optional: true }),
}) {}

@Output('UserImport', 'What the import of a class list did, or in a dry run would do.')
export class UserImportView extends complete({
  dryRun: boolean('If true, nothing was stored.'),
  created: integer('The users that are new.'),
  updated: integer('The users that changed.'),
  unchanged: integer('The users that were there just so already.'),
  users: object('In the order of the list.', ImportedUserView, { list: true }),
  warnings: text('What did not stop the import, but may not be what you meant.', { list: true }),
}) {}

export const IMPORT_USERS_SUMMARY =
  'Stores all the people of a class list, or none if a row is bad, and gives a sign-in link for each.';
