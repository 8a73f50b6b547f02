import { readReplayFile, writeReplayFile } from '../../src/engine/log/replay-file.js';
import { useCappedServer } from '../support/capped-server.js';
import {
  aliases,
  ask,
  askEveryWay,
  refusalTo,
  stalledReader,
  times,
} from '../support/large-requests.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { askOverSocket, openSocket } from '../support/socket-client.js';

const server = useCappedServer();
const { api } = server;

const TURBO_TAG = { turboTag: { home: { random: true }, away: { random: true } } };
const FRAME = 'tick entities { id kind side x y heading activity stats { name value max } }';
let tagId: string;
let largeMatch: object;
let largeId: string;

beforeAll(async () => {
  const members = times(100, (n) => ({ class: 'BARD', name: String(n).padEnd(100, 'x') }));
  const teams = times(50, (n) => api.post('/v1/teams', rpgTeam(`Choir ${n}`, { members })));
  const [{ id }] = await Promise.all(teams);
  largeMatch = rpgMatch({ id }, { id }, { maxActions: 1, exactGold: false });
  tagId = (await api.play({ seed: 'tag', game: TURBO_TAG })).id;
  const batch = { matches: times(200, () => largeMatch) };
  largeId = (await api.post('/v1/matches/batch?wait=30', batch)).items[0].id;
});

describe('the budget of an operation', () => {
  it('refuses 399 pages of frames, also by link and on a socket', async () => {
    const results = await askEveryWay(
      api,
      tagId,
      aliases(399, 'frames(first: 1000) { nextCursor }'),
    );

    expect(results).toEqual(times(3, () => refusalTo('load')));
  });

  it('refuses 490 configs of each of 200 large matches, while others are answered', async () => {
    const query = `{ matches(first: 200) { items { ${aliases(490, 'config')} } } }`;
    // One alone is refused within about as few turns of the event loop as another request needs.
    const { value, answered } = await server.beside(Promise.all(times(5, () => ask(api, query))));

    expect(value).toEqual(times(5, () => refusalTo('send')));
    expect(answered).toBeGreaterThan(0);
    expect(await askOverSocket(api.origin, undefined, query)).toEqual(refusalTo('send'));
  });

  it.each([
    ['lists of runs', 'load', aliases(300, 'matches(first: 200) { nextCursor }')],
    ['lists of teams', 'load', aliases(300, 'teams { nextCursor }')],
    ['files of teams', 'load', `teams { items { ${aliases(900, 'file')} } }`],
    ['introspection', 'send', `__schema { types { fields { ${aliases(900, 'description')} } } }`],
  ] as const)('refuses a flood of %s', async (_name, way, fields) => {
    expect(await ask(api, `{ ${fields} }`)).toEqual(refusalTo(way));
  });

  it('holds for the answers of a subscription', async () => {
    const query = `subscription { runUpdated(id: "${largeId}") { ... on Match { ${aliases(900, 'config')} } } }`;

    expect(await askOverSocket(api.origin, undefined, query)).toEqual(refusalTo('send'));
  });

  it('starts afresh for each answer of a subscription', async () => {
    const id = await new PlantedRuns(server).plant({
      ...NOT_DUE,
      spec: `(SELECT spec FROM runs WHERE id = '${largeId}')`,
    });
    const socket = openSocket(api.origin);
    const query = `subscription { runUpdated(id: "${id}") { status ... on Match { ${aliases(450, 'config')} } } }`;
    const statuses = [];
    for await (const { data } of socket.iterate<any>({ query })) {
      if (statuses.push(data.runUpdated.status) === 1) await api.post(`/v1/matches/${id}/cancel`);
    }
    await socket.dispose();
    await api.delete(`/v1/matches/${id}`);

    expect(statuses).toEqual(['QUEUED', 'CANCELLED']);
  });

  it('stops the mutations that have not begun, and says that the others stand', async () => {
    const { id } = await api.post('/v1/teams', rpgTeam('Kept', party('BARD')));
    const submit = `submitMatch(input: $input) { ${aliases(900, 'config')} }`;
    const query = `mutation ($input: MatchInput!) { ${submit} deleteTeam(id: "${id}") }`;
    const { body } = await api.send('POST', '/graphql', {
      query,
      variables: { input: largeMatch },
    });

    expect(body).toEqual(refusalTo('send'));
    expect(body.errors[0].message).toContain('have taken effect');
    expect((await api.get(`/v1/teams/${id}`)).name).toBe('Kept');
  });

  it('leaves room for all the positions of a match, with its replay and transcript', async () => {
    const pages = times(
      13,
      (n) => `p${n}: frames(first: 1000, fromTick: ${n * 1000}) { items { entities { x y } } }`,
    );
    const query = `{ match(id: "${tagId}") { result { ticks } replay transcript ${pages.join(' ')} } }`;
    const { result, replay, transcript, ...read } = (await api.graphql(query)).match;

    expect(Object.values<any>(read).flatMap(({ items }) => items)).toHaveLength(result.ticks + 1);
    expect(replay === writeReplayFile(JSON.parse(replay))).toBe(true);
    expect(readReplayFile(replay).chunks.at(-1)!.lastTick).toBe(result.ticks);
    expect(transcript).toBe(await api.get(`/v1/matches/${tagId}/transcript`));
  });
});

describe('large answers', () => {
  it('are all given when many are asked for at once', async () => {
    const query = `{ match(id: "${tagId}") { frames(first: 1000) { items { ${FRAME} } } } }`;
    const pages = await Promise.all([
      ...times(4, async () => (await api.graphql(query)).match.frames.items.length),
      ...times(
        30,
        async () => (await api.get(`/v1/matches/${tagId}/frames?first=1000`)).items.length,
      ),
    ]);

    expect(pages).toEqual(times(34, () => 1000));
  });

  it('are not kept from others by readers that stall', async () => {
    const query = `{ match(id: "${largeId}") { ${aliases(600, 'config')} } }`;
    const stalled = [];
    while (stalled.length < 2)
      stalled.push(await stalledReader(`${api.origin}/graphql`, { query }));

    expect((await api.get(`/v1/matches/${tagId}/frames?first=1000`)).items).toHaveLength(1000);
    await expect(stalled[0]!.toArray()).rejects.toThrow('aborted');
    expect(Buffer.concat(await stalled[1]!.toArray()).toString()).toMatch(/^{"data".*}\n$/);
  });

  it('that lie unread do not hold up the answer to a batch of small matches', async () => {
    const query = `{ match(id: "${largeId}") { ${aliases(600, 'config')} } }`;
    const stalled = [];
    while (stalled.length < 2)
      stalled.push(await stalledReader(`${api.origin}/graphql`, { query }));
    const { items } = await api.post('/v1/matches/batch', { matches: times(20, () => DEMO_MATCH) });
    // Had the batch waited for room, it would have cost the first reader its connection.
    for (const reader of stalled) {
      expect(Buffer.concat(await reader.toArray()).toString()).toMatch(/^{"data".*}\n$/);
    }
    for (const { id } of items) await api.delete(`/v1/matches/${id}`);

    expect(items).toHaveLength(20);
  });

  it('are not kept from others by feeds of updates that name a `first`', async () => {
    const id = await new PlantedRuns(server).plant(NOT_DUE);
    const url = `${api.origin}/v1/matches/${id}/updates?first=1000`;
    const feeds = await Promise.all(times(8, () => stalledReader(url)));
    const { status } = await api.send('GET', `/v1/matches/${tagId}/frames?first=1000`);
    for (const feed of feeds) feed.destroy();
    await api.delete(`/v1/matches/${id}`);

    expect([...feeds.map((feed) => feed.statusCode), status]).toEqual(times(9, () => 200));
  });

  it('end a page of runs early, and lose none of them', async () => {
    const { items, nextCursor } = await api.get('/v1/matches?first=1000&game=rpg');
    const rest = await api.get(`/v1/matches?first=1000&game=rpg&after=${nextCursor}`);
    const stored = await server.database.sql(
      `SELECT id FROM runs WHERE game = 'rpg' ORDER BY id DESC`,
    );

    expect(items.length).toBeLessThan(200);
    expect([...items, ...rest.items].map(({ id }) => ({ id }))).toEqual(stored);
  });

  it('are refused to a batch of 1,000 large matches, which is not stored', async () => {
    const matches = times(1000, () => ({ ...largeMatch, metadata: { batch: 'large' } }));
    const { status, body } = await api.send('POST', '/v1/matches/batch', { matches });

    expect([status, body.code, body.errors[0].path]).toEqual([400, 'TOO_MUCH_DATA', 'matches']);
    expect(await api.all('/v1/matches?metadata[batch]=large')).toEqual([]);
  });
});

describe.each(['replay', 'transcript'])('a streamed %s', (route) => {
  const read = (method: string, headers: Record<string, string>) =>
    fetch(`${api.origin}/v1/matches/${tagId}/${route}`, { method, headers });

  it('has its length, unless it is compressed', async () => {
    const plain = await read('GET', { 'accept-encoding': 'identity' });
    const packed = await read('GET', { 'accept-encoding': 'gzip' });
    const head = await read('HEAD', { 'accept-encoding': 'gzip' });
    const { byteLength } = await packed.arrayBuffer();

    expect(byteLength).toBeGreaterThan(2 ** 18);
    expect((await plain.arrayBuffer()).byteLength).toBe(byteLength);
    expect([plain, head, packed].map(({ headers }) => headers.get('content-length'))).toEqual([
      String(byteLength),
      String(byteLength),
      null,
    ]);
  });

  it('is not sent again for its ETag in the strong form', async () => {
    const strong = (await read('HEAD', {})).headers.get('etag')!.replace('W/', '');
    // Without a Cache-Control, fetch would add "no-cache".
    const again = await read('GET', { 'if-none-match': strong, 'cache-control': 'max-age=0' });

    expect([again.status, await again.text()]).toEqual([304, '']);
  });
});

describe('a sweep of long matches', () => {
  const sweep = { path: 'rules.timeLimitSeconds', values: times(20, (n) => 1800 - n) };
  const game = { captureTheFlag: { home: { size: 50 }, away: { size: 50 } } };

  it('is refused if it is too much work', async () => {
    const { body } = await api.send('POST', '/v1/experiments', { game, sweep, trials: 10_000_000 });

    expect(body.code).toBe('TOO_MUCH_WORK');
  });

  it('is accepted while no thread is free to play any of it', async () => {
    const planted = new PlantedRuns(server);
    const busy = [await planted.startEndless(), await planted.startEndless()];
    const { status, body } = await api.send('POST', '/v1/experiments', {
      game,
      sweep,
      trials: 100,
    });
    await api.delete(`/v1/experiments/${body.id}`);
    for (const id of busy) await api.delete(`/v1/matches/${id}`);

    expect(status).toBe(202);
  });
});
