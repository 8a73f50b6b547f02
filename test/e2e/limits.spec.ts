import { getIntrospectionQuery, Kind, parse } from 'graphql';
import { PLAYGROUND_EXAMPLES } from '../../src/app/playground-examples.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { allBut, documentOf } from '../support/operations/contracts.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { askOverSocket, holdSocket } from '../support/socket-client.js';
import { ADMIN_KEY, newWorkspace } from '../support/workspaces.js';

const times = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));
const batchOf = (count: number, match: object = DEMO_MATCH) => ({
  matches: times(count, () => match),
});

describe('the size of a request', () => {
  const deployment = useDeployment({ MAX_QUEUED_RUNS: '3' });
  const { api } = deployment;
  const COSTLY = 'matches(first: 1000) { items { frames(first: 1000) { items { tick } } } }';
  const doubling = times(30, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

  it.each([
    ['tokens', `{ matches(metadata: { a: [${'1 '.repeat(20_000)}] }) { nextCursor } }`],
    ['selections', `{ ${'__typename '.repeat(1001)} }`],
    ['nesting', `{ matches(metadata: ${'['.repeat(50)}${']'.repeat(50)}) { nextCursor } }`],
    ['nesting, beyond the parser', '{ a '.repeat(9000)],
    ['depth', `${'{ a '.repeat(17)}${'}'.repeat(17)}`],
    ['cost', `{ ${COSTLY} }`],
    ['repeated fragments', `{ ...F0 } ${doubling.join(' ')} fragment F30 on Query { __typename }`],
    [
      'repeated introspection',
      `{ __schema { ...F0 } } ${doubling.join(' ').replaceAll('Query', '__Schema')} fragment F30 on __Schema { description }`,
    ],
  ])('is refused for its %s, on a socket too', async (_limit, query) => {
    const { status, body } = await api.send('POST', '/graphql', { query });
    const { errors } = await askOverSocket(api.origin, undefined, query);

    expect([status, body.errors[0].extensions.code, errors[0].extensions.code]).toEqual([
      400,
      'QUERY_TOO_COMPLEX',
      'QUERY_TOO_COMPLEX',
    ]);
  });

  it('is not left unmeasured for one bad argument', async () => {
    const query = `query ($id: ID = "x") { ${COSTLY} team(id: $id) { id } }`;
    const { status, body } = await api.send('POST', '/graphql', { query, variables: { id: null } });

    expect([status, 'data' in body]).toEqual([400, false]);
  });

  it('is refused for its body, batch, page or metadata', async () => {
    const codeOf = async (method: string, path: string, body?: unknown) =>
      (await api.send(method, path, body)).body.code;
    const deep = `{ "metadata": { "a": ${'['.repeat(100_000)}${']'.repeat(100_000)} } }`;
    const huge = 'x'.repeat(2 ** 20);

    expect(await codeOf('POST', '/v1/matches', { seed: huge })).toBe('BODY_TOO_LARGE');
    expect(await askOverSocket(api.origin, undefined, huge)).toEqual({ closedWith: 1009 });
    expect(await codeOf('POST', '/v1/matches', deep)).toBe('INVALID_INPUT');
    expect(await codeOf('POST', '/v1/matches/batch', batchOf(1001))).toBe('INVALID_INPUT');
    expect(await codeOf('GET', '/v1/matches?first=1001')).toBe('INVALID_INPUT');
  });

  it('leaves room for real queries', async () => {
    const { id } = await api.play(rpgMatch(party('BARD'), party('BARD')));
    const frames =
      'frames(first: 1000) { items { tick homeScore awayScore entities { id kind side x y heading activity stats { name value max } } } }';

    expect(
      (await api.graphql(`{ match(id: "${id}") { ${frames} } }`)).match.frames.items,
    ).toHaveLength(1000);
    await api.graphql(documentOf('matches', allBut('bot', 'team', 'league')), { first: 1000 });
    await api.graphql(documentOf('matches'), { first: 500 });
    await api.graphql(
      getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, oneOf: true }),
    );
    for (const operation of parse(PLAYGROUND_EXAMPLES).definitions) {
      const operationName = operation.kind === Kind.OPERATION_DEFINITION && operation.name!.value;
      const { body } = await api.send('POST', '/graphql', {
        query: PLAYGROUND_EXAMPLES,
        operationName,
      });
      expect(body.errors).toBeUndefined();
    }
  });

  it('is refused for a link too many', async () => {
    const { id } = await api.play(DEMO_MATCH);
    const hundred = `mutation { ${times(100, (n) => `link${n}: shareRun(id: "${id}") { runId }`).join(' ')} }`;
    await Promise.all(times(10, () => api.graphql(hundred)));

    expect((await api.send('POST', `/v1/matches/${id}/share`)).body.code).toBe('LIMIT_REACHED');
  });

  it('is refused for a key too many, until one is revoked', async () => {
    const { id: workspaceId } = await api.post('/v1/workspaces', { name: 'Many keys' });
    const input = { workspaceId, scopes: ['READ'] };
    await deployment.database.sql(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999)
       INSERT INTO api_keys (id, "workspaceId", name, scopes, hash, ending, "createdAt")
       SELECT 'key-' || n, '${workspaceId}', 'Key', '[]', 'hash-' || n, '', 0 FROM numbers RETURNING id`,
    );
    const last = await api.post('/v1/keys', input);

    expect((await api.send('POST', '/v1/keys', input)).body.code).toBe('LIMIT_REACHED');
    await api.graphql(`mutation { revokeKey(id: "${last.id}") { id } }`);
    await api.post('/v1/keys', input);
  });

  it('is refused whole when the queue has no room for it', async () => {
    const planted = new PlantedRuns(deployment);
    const [first] = [await planted.plant(NOT_DUE), await planted.plant(NOT_DUE)];
    const { status, body, headers } = await api.send('POST', '/v1/matches/batch', batchOf(2));
    const { extensions } = await api.graphqlError(documentOf('submitMatches'), {
      input: batchOf(2),
    });

    expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'QUEUE_FULL', '5']);
    expect(extensions).toMatchObject({ code: 'QUEUE_FULL', retryAfterSeconds: 5 });
    const workspace = await api.post('/v1/workspaces', { name: 'Other' });
    const { secret } = await api.post('/v1/keys', {
      workspaceId: workspace.id,
      scopes: ['SUBMIT'],
    });
    await api.withKey(secret).post('/v1/matches/batch', batchOf(3));
    await api.post(`/v1/matches/${first}/cancel`);
    await api.post('/v1/matches/batch', batchOf(2));
  });
});

describe('a greedy workspace', () => {
  const { api } = useDeployment({ ADMIN_KEY, MAX_QUEUED_RUNS: '100', WORKER_THREADS: '1' });

  it('is refused a socket too many, until one closes', async () => {
    const { keys } = await newWorkspace(api);
    const query = '{ __typename }';
    const sockets = [];
    while (sockets.length < 1000)
      sockets.push(...(await Promise.all(times(50, () => holdSocket(api.origin, keys.READ)))));

    expect(await askOverSocket(api.origin, keys.READ, query)).toEqual({ closedWith: 1013 });
    expect(await askOverSocket(api.origin, ADMIN_KEY, query)).toHaveProperty('data');
    await sockets.pop()!.dispose();
    await eventually(async () => {
      expect(await askOverSocket(api.origin, keys.READ, query)).toHaveProperty('data');
    });
    for (const socket of sockets) await socket.dispose();
  });

  it('cannot overfill its queue with batches that arrive together', async () => {
    const greedy = (await newWorkspace(api)).api;
    // Slow matches, so that the first batch cannot make room for a second.
    const batch = batchOf(100, { game: { turboTag: { home: { size: 9 }, away: { size: 9 } } } });
    const answers = await Promise.all(
      times(4, () => greedy.send('POST', '/v1/matches/batch', batch)),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([202, 429, 429, 429]);
  });
});

describe('a busy workspace', () => {
  const RATE = 30;
  const { api } = useDeployment({
    ADMIN_KEY,
    REQUESTS_PER_MINUTE: String(RATE),
    WORKER_THREADS: '1',
  });

  it('uses up its own rate, whichever key it sends', async () => {
    const [busy, quiet] = [await newWorkspace(api), await newWorkspace(api)];
    await Promise.all(times(RATE, () => busy.api.get('/v1/teams')));
    const { status, body, headers } = await api.withKey(busy.keys.READ).send('GET', '/v1/teams');

    expect([status, body.code]).toEqual([429, 'RATE_LIMITED']);
    expect(headers.get('retry-after')).toMatch(/^[1-9]\d?$/);
    expect((await busy.api.graphqlError('{ __typename }')).extensions.code).toBe('RATE_LIMITED');
    expect(await askOverSocket(api.origin, busy.keys.READ, '{ __typename }')).toEqual({
      closedWith: 1013,
    });
    await quiet.api.get('/v1/teams');
  });

  it("does not make a newcomer's match wait for its backlog", async () => {
    const [busy, quiet] = [await newWorkspace(api), await newWorkspace(api)];
    const backlog = 300;
    await busy.api.post(
      '/v1/matches/batch',
      batchOf(backlog, rpgMatch(party('BARD'), party('BARD'))),
    );
    const { createdAt, startedAt } = await quiet.api.play(DEMO_MATCH);
    const others = await busy.api.all('/v1/matches?first=1000');
    const startedBetween = (from: string, to: string) =>
      others.filter((match) => match.startedAt >= from && match.startedAt < to);

    expect(startedBetween('0', createdAt).length).toBeLessThan(backlog / 2);
    expect(startedBetween(createdAt, startedAt).length).toBeLessThan(10);
  });
});
