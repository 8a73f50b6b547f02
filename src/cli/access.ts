import type { INestApplicationContext } from '@nestjs/common';
import { CreateKeyInput, KeyFilter } from '../access/keys/key.shapes.js';
import { KeysService } from '../access/keys/keys.service.js';
import { CreateWorkspaceInput } from '../access/workspaces/workspace.shapes.js';
import { WorkspacesService } from '../access/workspaces/workspaces.service.js';
import { readShape } from '../engine/input/read-shape.js';
import { OPERATOR, type Caller } from '../platform/caller.js';
import { allPages } from '../platform/paging.js';
import { withServices } from './with-services.js';

export interface WorkspaceOption {
  workspace?: string;
}

export interface KeyOptions extends WorkspaceOption {
  scopes?: string;
  name?: string;
}

export function operatorIn(app: INestApplicationContext, workspace?: string): Promise<Caller> {
  return app.get(WorkspacesService).enter(OPERATOR, workspace);
}

export async function createWorkspace(name: string): Promise<void> {
  const input = readShape(CreateWorkspaceInput, { name });
  console.log((await withServices((app) => app.get(WorkspacesService).create(input))).id);
}

export async function listWorkspaces(): Promise<void> {
  const workspaces = await withServices((app) =>
    allPages((paging) => app.get(WorkspacesService).list(paging)),
  );
  for (const { id, name } of workspaces) console.log(`${id}  ${name}`);
}

export async function deleteWorkspace(id: string): Promise<void> {
  await withServices((app) => app.get(WorkspacesService).delete(id));
  console.log(`Deleted the workspace ${id}.`);
}

/** Only the secret goes to standard output, so that a script can capture it. */
export async function createKey({ workspace, scopes, name }: KeyOptions): Promise<void> {
  const input = readShape(CreateKeyInput, {
    workspaceId: workspace,
    name,
    scopes: scopes?.toUpperCase().split(/\s*,\s*/),
  });
  const key = await withServices((app) => app.get(KeysService).create(OPERATOR, input));
  console.error(`Made the key ${key.id}. Its secret is shown only this once:`);
  console.log(key.secret);
}

export async function listKeys({ workspace }: KeyOptions): Promise<void> {
  const filter = readShape(KeyFilter, { workspaceId: workspace });
  const keys = await withServices((app) =>
    allPages((paging) => app.get(KeysService).list(OPERATOR, { ...filter, ...paging })),
  );
  for (const { id, ending, scopes, revokedAt, name } of keys) {
    console.log(`${id}  …${ending}  ${revokedAt ? 'revoked' : scopes.join(',')}  ${name}`);
  }
}

export async function revokeKey(id: string): Promise<void> {
  const { name } = await withServices((app) => app.get(KeysService).revoke(OPERATOR, id));
  console.log(`Revoked ${id} (${name}).`);
}
