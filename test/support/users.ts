import type { ApiClient } from './api-client.js';

export interface TestUser {
  id: string;
  name: string;
  token: string;
  /** A client that sends the user's token. */
  api: ApiClient;
}

/** A new user of the workspace that `manager` manages, signed in. */
export async function newUser(manager: ApiClient, name = 'Ada', more = {}): Promise<TestUser> {
  const { id } = await manager.post('/v1/users', { name, ...more });
  const { token } = await manager.post(`/v1/users/${id}/tokens`, {});
  return { id, name, token, api: manager.withKey(token) };
}
