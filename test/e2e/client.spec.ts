import {
  allItems,
  createScrimmageClient,
  followRun,
  followRunNews,
  ScrimmageError,
  unwrap,
  type ScrimmageClient,
} from '../../src/client/index.js';
import { drain, heldRun } from '../support/following.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer('keyed');
const connect = (key?: string) => createScrimmageClient({ baseUrl: server.api.origin, key });
let client: ScrimmageClient;

beforeEach(() => void (client = connect(server.key)));

const submit = (body: any) => unwrap(client.POST('/v1/matches', { body }));

test('it submits a match and follows it to its result', async () => {
  const { id } = await submit(DEMO_MATCH);
  const seen = await drain(followRun(client, 'matches', id));
  const { result } = await server.api.get(`/v1/matches/${id}`);

  expect(seen.at(-1)).toMatchObject({ id, status: 'COMPLETED', result });
});

test('a refusal is an error with its code and the fields at fault', async () => {
  const error = await submit(rpgMatch(party('ELF'), party('MAGE'))).catch((caught) => caught);

  expect(error).toBeInstanceOf(ScrimmageError);
  expect(error).toMatchObject({
    status: 400,
    code: 'INVALID_INPUT',
    errors: [{ path: 'game.rpg.home.members[0].class' }],
  });
  await expect(unwrap(connect().GET('/v1/matches'))).rejects.toMatchObject({ status: 401 });
});

test("a proxy's error page is an error too", async () => {
  const fetch = async () => new Response('<h1>Bad Gateway</h1>', { status: 502 });
  const proxied = createScrimmageClient({ baseUrl: server.api.origin, fetch });

  await expect(unwrap(proxied.GET('/v1/games'))).rejects.toMatchObject({
    status: 502,
    code: 'HTTP_ERROR',
  });
});

test('allItems reads every page', async () => {
  const names = ['A', 'B', 'C', 'D', 'E'];
  for (const name of names) {
    await unwrap(client.POST('/v1/teams', { body: rpgTeam(name, party('MAGE')) as any }));
  }
  const teams = await allItems((after) =>
    client.GET('/v1/teams', { params: { query: { first: 2, after } } }),
  );

  expect(teams.map(({ name }) => name).sort()).toEqual(names);
});

test('following an unknown run fails at once', async () => {
  await expect(drain(followRun(client, 'matches', 'none'))).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('a signal ends a feed whose request no longer heeds it', async () => {
  const deaf = (request: Request) => fetch(request.url, { headers: request.headers });
  const stop = new AbortController();
  const news = followRunNews(
    createScrimmageClient({ baseUrl: server.api.origin, key: server.key, fetch: deaf }),
    {},
    { signal: stop.signal },
  );
  await news.next();
  stop.abort(new Error('Enough.'));

  await expect(drain(news)).rejects.toThrow('Enough.');
});

test('a signal stops the following', async () => {
  const id = await heldRun(server.api);
  const stop = new AbortController();
  const updates = followRun(client, 'experiments', id, { signal: stop.signal });
  await updates.next();
  stop.abort(new Error('Enough.'));

  await expect(drain(updates)).rejects.toThrow('Enough.');
});
