import { createScrimmageClient, unwrap } from '../../src/client/index.js';
import { inNewLeague } from '../support/leagues.js';
import { misfits } from '../support/openapi-checks.js';
import { furnish } from '../support/operations/call.js';
import { ROUTES } from '../support/operations/contracts.js';
import { withOwnUrl } from '../support/operations/receiver.js';
import type { Ids } from '../support/operations/table.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser } from '../support/users.js';

const server = useSharedServer();
const { api } = server;
const routes = [...ROUTES].map(([name, route]) => {
  const [method, path] = name.split(' ') as [string, string];
  return { name, method, path, route, body: route.requestBody?.content['application/json'] };
});
let ids: Ids;
let joinCode: string;

beforeAll(async () => {
  ids = await furnish(api, (await api.all('/v1/keys'))[0].workspaceId);
  ({ joinCode } = await api.get(`/v1/leagues/${ids.leagues}`));
});

/** Sends a request, and checks that it succeeds with what openapi.json promises. */
async function expectPromised(name: string, address: string, body?: unknown, sender = api) {
  // Only the operator deals in workspaces.
  const caller = address.startsWith('/v1/workspaces') ? server.keyless : sender;
  const answer = await caller.send(name.split(' ')[0]!, address, body);
  expect([address, answer.body.detail, answer.status < 300]).toEqual([address, undefined, true]);
  const { schema } = ROUTES.get(name).responses[answer.status].content['application/json'];
  expect([address, misfits(schema, answer.body)]).toEqual([address, []]);
}

const addressOf = (path: string) =>
  path
    .replace('/games/{id}', '/games/{game}')
    .replace('{id}', ids[path.split('/')[2]!]!)
    .replace('{game}', 'battleBots')
    .replace('{entryId}', ids.entry!)
    .replace('{joinCode}', joinCode)
    .replace('/program-log', '/program-log?side=HOME&tick=1');

test.each(routes.filter(({ body }) => body))('the example of $name works', async (one) => {
  const { schema, example } = one.body;
  const waits = one.route.parameters.some(({ name }: any) => name === 'wait');

  expect(misfits(schema, example)).toEqual([]);
  if (one.path.startsWith('/v1/leagues/')) {
    const sent = await inNewLeague(api, one.path, JSON.stringify(example));
    return expectPromised(one.name, sent.path, sent.body, sent.api);
  }
  await expectPromised(
    one.name,
    addressOf(one.path) + (waits ? '?wait=30' : ''),
    withOwnUrl(example),
  );
});

test('every answer that is JSON passes Ajv', async () => {
  const reads = routes.filter(
    ({ method, path, route }) =>
      method === 'GET' &&
      path.startsWith('/v1/') &&
      route.responses[200].content['application/json'],
  );

  expect(reads.length).toBeGreaterThan(30);
  for (const { name, path } of reads) {
    const isList = !/[{]/.test(path) && !['/v1/games', '/v1/me', '/v1/caller'].includes(path);
    const sender = path === '/v1/me' ? (await newUser(api, 'Ada')).api : api;
    await expectPromised(name, addressOf(path) + (isList ? '?first=3' : ''), undefined, sender);
  }
});

test.each(Object.entries(SAMPLE_MATCHES))('so does a match of %s', async (_game, input) => {
  await expectPromised('POST /v1/matches', '/v1/matches', input);
  const { id } = await api.play(input);
  for (const part of ['', '/events', '/frames']) {
    await expectPromised(`GET /v1/matches/{id}${part}`, `/v1/matches/${id}${part}`);
  }
});

test('the metadata filter works in the style that is stated', async () => {
  const metadata = { style: 'deep object' };
  const { id } = await api.play({ ...DEMO_MATCH, metadata });
  const client = createScrimmageClient({ baseUrl: api.origin, key: server.key });
  const { style, explode } = ROUTES.get('GET /v1/matches').parameters.find(
    ({ name }: any) => name === 'metadata',
  );
  const querySerializer = { object: { style, explode } };
  const page = await unwrap(
    client.GET('/v1/matches', { params: { query: { metadata } }, querySerializer }),
  );

  expect(style).toBe('deepObject');
  expect(page.items).toMatchObject([{ id }]);
});
