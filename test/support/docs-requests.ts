import type { ApiClient } from './api-client.js';
import type { ExampleRequest } from './docs-examples.js';
import { inNewLeague } from './leagues.js';
import { withOwnUrl } from './operations/receiver.js';

export function isSearch({ method, path }: ExampleRequest): boolean {
  return method === 'POST' && /^\/v1\/searches(\?|$)/.test(path);
}

/** Sends an example, in which `/matches/ID` stands for the match with this id. */
export async function expectAnswer(reader: ApiClient, request: ExampleRequest, id = 'ID') {
  const { method, headers } = request;
  const { api, path, body } = request.path.startsWith('/v1/leagues/')
    ? await inNewLeague(reader, request.path, request.body)
    : { ...request, api: reader };
  const sent = body && path.startsWith('/v1/webhooks') ? withOwnUrl(JSON.parse(body)) : body;
  const answer = await api
    .with(headers)
    .send(method, path.replace('/matches/ID', `/matches/${id}`), sent);

  expect(answer.body?.code).toBeUndefined();
  expect(answer.body?.error ?? answer.body?.errors ?? null).toBeNull();
  expect([200, 201, 202, 204]).toContain(answer.status);
}
