import { id, name, time } from '../../engine/input/fields.js';
import { pageOf } from '../../platform/paging.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';

@Input('CreateWorkspaceInput', 'A new workspace.')
export class CreateWorkspaceInput extends given({
  name: name('Its name.'),
}) {}

@Output(
  'Workspace',
  'A space of its own for teams, runs, webhooks and keys. No other can see into it.',
)
export class WorkspaceView extends complete({
  id: id('Its id.'),
  name: name('Its name.'),
  createdAt: time('When it was made.'),
}) {}

export const WorkspacePage = pageOf('Workspace', WorkspaceView);

export const WORKSPACE_SUMMARIES = {
  create: 'Makes a workspace. Needs the admin key.',
  delete: 'Deletes a workspace and all that is in it, for good. Needs the admin key.',
  list: 'Lists all workspaces, newest first. Needs the admin key.',
};
