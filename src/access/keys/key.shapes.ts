import { defineEnum, id, name, oneOf, text, time } from '../../engine/input/fields.js';
import type { Scope } from '../../platform/caller.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';

const SCOPE = defineEnum<Scope>('Scope', 'What a key may do in its workspace.', {
  READ: 'Read all saved things and all runs.',
  SUBMIT: 'Submit runs, and read and steer those that this key submitted. Fit for a browser.',
  MANAGE: 'Everything, including webhooks and keys.',
});

const workspaceId = id('With the admin key, the workspace to act in. Otherwise, your own.', {
  optional: true,
});

@Input('CreateKeyInput', 'A new API key.')
export class CreateKeyInput extends given({
  name: name('What it is for.', { default: 'Key' }),
  scopes: oneOf('What it may do.', SCOPE, { list: { min: 1, max: 3 } }),
  workspaceId,
}) {}

@Arguments()
export class KeyFilter extends given({
  ...PageArguments.fields,
  workspaceId,
}) {}

@Output('Key', 'An API key, without its secret.')
export class KeyView extends complete({
  id: id('Its id.'),
  workspaceId: id('The workspace that it opens.'),
  name: name('What it is for.'),
  scopes: oneOf('What it may do.', SCOPE, { list: true }),
  ending: text('The last four characters of its secret, to know it by.'),
  createdAt: time('When it was made.'),
  revokedAt: time('When it was revoked.', { optional: true }),
}) {}

@Output('NewKey', 'An API key that was just made.')
export class NewKeyView extends complete({
  ...KeyView.fields,
  secret: text('What to send as `Authorization: Bearer …`. It is shown only this once.'),
}) {}

export const KeyPage = pageOf('Key', KeyView);

export const KEY_SUMMARIES = {
  create: 'Makes an API key. Only a hash of its secret is stored.',
  list: "Lists a workspace's keys, newest first, revoked ones too.",
  revoke: 'Ends a key at once. What it submitted stays.',
};
