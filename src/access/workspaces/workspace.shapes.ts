import { pageOf } from '../../platform/paging.js';
import { IdField, NameField, TimeField } from '../../platform/shapes/fields.js';
import { Input, Output } from '../../platform/shapes/shape.js';

@Input('CreateWorkspaceInput', 'A new workspace.')
export class CreateWorkspaceInput {
  @NameField('Its name.') name!: string;
}

@Output(
  'Workspace',
  'A space of its own for teams, runs, webhooks and keys. No other can see into it.',
)
export class WorkspaceView {
  @IdField('Its id.') id!: string;
  @NameField('Its name.') name!: string;
  @TimeField('When it was made.') createdAt!: Date;
}

export const WorkspacePage = pageOf('Workspace', WorkspaceView);

export const WORKSPACE_SUMMARIES = {
  create: 'Makes a workspace. Needs the admin key.',
  list: 'Lists all workspaces, newest first. Needs the admin key.',
};
