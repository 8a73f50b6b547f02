import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import type { ApiClient } from './api-client.js';
import { askOverSocket } from './socket-client.js';

export const times = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));

export const aliases = (count: number, field: string) =>
  times(count, (index) => `a${index}: ${field}`).join(' ');

/** The whole result of a GraphQL operation that has passed one of its limits on bytes. */
export const refusalTo = (way: 'decode' | 'load' | 'send') => ({
  data: null,
  errors: [
    {
      message: expect.stringMatching(`would ${way} more than the limit of \\d+ MiB`),
      extensions: expect.objectContaining({ code: 'TOO_MUCH_DATA', status: 400 }),
    },
  ],
});

export async function ask(api: ApiClient, query: string): Promise<any> {
  return (await api.send('POST', '/graphql', { query })).body;
}

/** The results of a query about one match: by its owner, by a link, and by a link on a socket. */
export async function askEveryWay(api: ApiClient, id: string, fields: string): Promise<any[]> {
  const { token } = await api.post(`/v1/matches/${id}/share`);
  const query = `{ match(id: "${id}") { ${fields} } }`;
  return [
    await ask(api, query),
    await ask(api.withKey(token), query),
    await askOverSocket(api.origin, token, query),
  ];
}

/** An answer that has begun, and of which nothing is read until the test does so. */
export async function stalledReader(url: string, body?: object): Promise<IncomingMessage> {
  const headers = { 'content-type': 'application/json' };
  const sent = request(url, { method: body ? 'POST' : 'GET', headers, agent: false });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return response;
}
