import {
  id,
  integer,
  json,
  MAX_METADATA_BYTES,
  name,
  text,
  time,
} from '../../engine/input/fields.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';

const DAY_SECONDS = 86_400;
export const DEFAULT_TOKEN_SECONDS = 30 * DAY_SECONDS;

export const EXTERNAL_ID_LIMITS = { min: 1, max: 255, trim: true } as const;
const EXTERNAL_ID = 'What your own site or school knows the person by. No other user sees it.';
const METADATA = 'Your own data about the user, which the user can read too.';

@Input('CreateUserInput', 'A new user.')
export class CreateUserInput extends given({
  name: name('What other users see.'),
  externalId: text(EXTERNAL_ID, { ...EXTERNAL_ID_LIMITS, optional: true }),
  metadata: json(METADATA, { optional: true, max: MAX_METADATA_BYTES }),
}) {}

@Input('UpdateUserInput', 'Changes to a user. What is left out stays, and null removes a value.')
export class UpdateUserInput extends given({
  name: name('What other users see.', { optional: true }),
  externalId: text(EXTERNAL_ID, { ...EXTERNAL_ID_LIMITS, optional: true, clearable: true }),
  metadata: json(METADATA, { optional: true, clearable: true, max: MAX_METADATA_BYTES }),
}) {}

@Arguments()
export class UserFilter extends given({
  ...PageArguments.fields,
  externalId: text('Only the user with this external id.', {
    ...EXTERNAL_ID_LIMITS,
    optional: true,
  }),
}) {}

@Output('PublicUser', 'A user, as other users and links see it.')
export class PublicUserView extends complete({
  id: id('Its id.'),
  name: name('Its name.'),
}) {}

@Output('User', 'A person inside a workspace, such as a visitor of a site or a student.')
export class UserView extends complete({
  ...PublicUserView.fields,
  externalId: text(EXTERNAL_ID, { optional: true }),
  metadata: json(METADATA, { optional: true }),
  createdAt: time('When it was made.'),
  updatedAt: time('When it was last changed.'),
}) {}

export const UserPage = pageOf('User', UserView);

@Input('CreateUserTokenInput', 'A new token for a user.')
export class CreateUserTokenInput extends given({
  expiresInSeconds: integer('How long it holds: 30 days unless given, and 366 at the most.', {
    default: DEFAULT_TOKEN_SECONDS,
    min: 1,
    max: 366 * DAY_SECONDS,
  }),
}) {}

@Arguments()
export class UserTokenArguments extends given({
  id: id('The id of the user.'),
  tokenId: id('The id of the token.'),
}) {}

@Output('UserToken', "A user's token, without its secret.")
export class UserTokenView extends complete({
  id: id('Its id.'),
  userId: id('The user that it signs in.'),
  ending: text('The last four characters of its secret, to know it by.'),
  createdAt: time('When it was made.'),
  expiresAt: time('When it stops working.'),
  revokedAt: time('When it was revoked.', { optional: true }),
}) {}

@Output('NewUserToken', "A user's token that was just made. It is shown only this once.")
export class NewUserTokenView extends complete({
  ...UserTokenView.fields,
  token: text('What to send as `Authorization: Bearer …`.'),
  url: text('A link that signs the user in to the arena.'),
}) {}

export const UserTokenPage = pageOf('UserToken', UserTokenView);

export const USER_SUMMARIES = {
  create: 'Makes a user. If one has this `externalId` already, gives that one, unchanged.',
  list: "Lists a workspace's users, newest first.",
  get: 'Reads a user.',
  update: 'Changes a user.',
  delete: "Deletes a user with its things, runs and tokens. Other users' results stay.",
  createToken: 'Makes a token that acts as the user. Only a hash of it is stored.',
  listTokens: "Lists a user's tokens, newest first.",
  revokeToken: "Ends one of a user's tokens at once.",
  revokeTokens: "Ends all of a user's tokens at once.",
  me: 'Reads the user whose token this is.',
  signOut: 'Revokes the token that this is sent with.',
};
