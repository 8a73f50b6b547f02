import { defineEnum } from '../../engine/input/fields.js';
import type { Scope } from '../../platform/caller.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import {
  EnumField,
  IdField,
  NameField,
  TextField,
  TimeField,
} from '../../platform/shapes/fields.js';
import { Arguments, Input, Output } from '../../platform/shapes/shape.js';

const SCOPE = defineEnum<Scope>('Scope', 'What a key may do in its workspace.', {
  READ: 'Read all saved things and all runs.',
  SUBMIT: 'Submit runs, and read and steer those that this key submitted. Fit for a browser.',
  MANAGE: 'Everything, including webhooks and keys.',
});

function WorkspaceField(): PropertyDecorator {
  return IdField('With the admin key, the workspace to act in. Otherwise, your own.', {
    optional: true,
  });
}

@Input('CreateKeyInput', 'A new API key.')
export class CreateKeyInput {
  @NameField('What it is for.', { optional: true, default: 'Key' }) name?: string;
  @EnumField('What it may do.', SCOPE, { list: { min: 1, max: 3 } }) scopes!: Scope[];
  @WorkspaceField() workspaceId?: string;
}

@Arguments()
export class KeyFilter extends PageArguments {
  @WorkspaceField() workspaceId?: string;
}

@Output('Key', 'An API key, without its secret.')
export class KeyView {
  @IdField('Its id.') id!: string;
  @IdField('The workspace that it opens.') workspaceId!: string;
  @NameField('What it is for.') name!: string;
  @EnumField('What it may do.', SCOPE, { list: true }) scopes!: Scope[];
  @TextField('The last four characters of its secret, to know it by.') ending!: string;
  @TimeField('When it was made.') createdAt!: Date;
  @TimeField('When it was revoked.', { optional: true }) revokedAt!: Date | null;
}

@Output('NewKey', 'An API key that was just made.')
export class NewKeyView extends KeyView {
  @TextField('What to send as `Authorization: Bearer …`. It is shown only this once.')
  secret!: string;
}

export const KeyPage = pageOf('Key', KeyView);

export const KEY_SUMMARIES = {
  create: 'Makes an API key. Only a hash of its secret is stored.',
  list: "Lists a workspace's keys, newest first, revoked ones too.",
  revoke: 'Ends a key at once. What it submitted stays.',
};
