import type { ApiClient } from './api-client.js';

export const ADMIN_KEY = 'the-admin-key-of-the-tests';

export type Workspace = Awaited<ReturnType<typeof newWorkspace>>;

/** A new workspace, with a key of each scope and a client that manages it. */
export async function newWorkspace(api: ApiClient) {
  const admin = api.withKey(ADMIN_KEY);
  const { id } = await admin.post('/v1/workspaces', { name: 'Club' });
  const newKey = (...scopes: string[]) => admin.post('/v1/keys', { workspaceId: id, scopes });
  const secret = async (scope: string): Promise<string> => (await newKey(scope)).secret;
  const keys = {
    READ: await secret('READ'),
    SUBMIT: await secret('SUBMIT'),
    MANAGE: await secret('MANAGE'),
  };
  return { id: id as string, keys, newKey, api: api.withKey(keys.MANAGE) };
}
