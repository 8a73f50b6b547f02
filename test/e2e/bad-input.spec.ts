import { PUBLIC_ROUTES } from '../support/operations/table.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { ADMIN_KEY } from '../support/workspaces.js';

const { api, keyless: stranger } = useSharedServer('keyed');

const SUBMIT = 'mutation ($input: MatchInput!) { submitMatch(input: $input) { id } }';
const UNKNOWN_ID = '01900000-0000-7000-8000-000000000000';

const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const fault = (path: string, cause: RegExp) => ({ path, message: expect.stringMatching(cause) });
const refusal = (path: string, cause: RegExp) => ({
  status: 400,
  code: 'INVALID_INPUT',
  errors: [fault(path, cause)],
});
/** As text, which can hold what an object literal or JSON.stringify cannot. */
const matchWith = (fields: string) => `{"game":${JSON.stringify(DEMO_MATCH.game)},${fields}}`;
const homeOf = (side: string) => `"game":{"rpg":{"home":${side},"away":{"random":true}}}`;

describe('a match on both APIs', () => {
  test.each<[string, RegExp, string]>([
    ['colour', /Unknown field|not defined/, '"colour":1'],
    ['__proto__', /Unknown field|not defined/, '"__proto__":{"seed":"a"}'],
    ['constructor', /Unknown field|not defined/, '"constructor":{"prototype":1}'],
    ['my-field', /Unknown field|not defined/, '"my-field":1'],
    ['seed', /NUL/, '"seed":"a\\u0000"'],
    ['seed', /broken Unicode/, '"seed":"\\ud800"'],
    ['seed', /256 characters/, `"seed":"${'a'.repeat(257)}"`],
    ['seed', /text|string/, '"seed":7'],
    ['seed', /text|string/, '"seed":["one; Two"]'],
    ['seed', /text|string/, `"seed":${nested(50_000)}`],
    ['metadata', /object/, '"metadata":[1]'],
    ['metadata', /8 deep/, `"metadata":${nested(50_000)}`],
    ['metadata', /4096 bytes/, `"metadata":{"a":"${'a'.repeat(4096)}"}`],
    ['game', /exactly one/i, '"game":{}'],
    ['game', /required|null/, '"game":null'],
    ['game.rpg.away', /required/, '"game":{"rpg":{"home":{"random":true}}}'],
    ['game.rpg.home', /object/, homeOf('"Reds"')],
    ['game.rpg.home.name', /NUL/, homeOf('{"random":true,"name":"a\\u0000b"}')],
    ['game.rpg.home.id', /NUL/, homeOf('{"id":"\\u0000"}')],
    ['game.rpg.home.color', /colour/, homeOf('{"random":true,"color":"constructor"}')],
    ['game.rpg.home.random', /true or false|boolean/, homeOf('{"random":"yes; Please"}')],
    ['game.rpg.home.members[0]', /object|null/, homeOf('{"members":[null]}')],
    [
      'game.rpg.home.members[0].row',
      /FRONT|Row/,
      homeOf('{"members":[{"class":"MAGE","row":"TOP"}]}'),
    ],
  ])('is refused at %s with %s', async (path, cause, fields) => {
    const input = matchWith(fields);
    const rest = await api.send('POST', '/v1/matches', input);
    const { body } = await api.send(
      'POST',
      '/graphql',
      `{"query":"${SUBMIT}","variables":{"input":${input}}}`,
    );

    expect(rest.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect([rest.status, rest.body]).toMatchObject([400, refusal(path, cause)]);
    expect(body.errors[0].extensions).toEqual(refusal(path, cause));
  });

  test.each(['{"a\\u0000":"\\u0000\\ud800"}', '{"__proto__":"a","constructor":"b","toJSON":1}'])(
    'keeps the metadata %s, and is found by it',
    async (metadata) => {
      const { id } = await api.post('/v1/matches', matchWith(`"metadata":${metadata}`));
      const { items } = await api.get(`/v1/matches?metadata=${encodeURIComponent(metadata)}`);
      const { match } = await api.graphql(`{ match(id: "${id}") { metadata } }`);

      expect(items.map((item: any) => [item.id, JSON.stringify(item.metadata)])).toEqual([
        [id, metadata],
      ]);
      expect(JSON.stringify(match.metadata)).toBe(metadata);
    },
  );
});

describe.each(['/v1/characters', '/graphql'])('a body for %s', (path) => {
  test.each([
    { title: 'is cut short', body: '{"name":', status: 400, cause: /not valid JSON/ },
    {
      title: 'is not UTF-8',
      body: Buffer.from('{"name":"Zoë","class":"MAGE"}', 'latin1'),
      status: 400,
      cause: /UTF-8/,
    },
    {
      title: 'is too large',
      body: { name: 'a'.repeat(1_100_000) },
      status: 413,
      cause: /limit of 1048576 bytes/,
    },
    { title: 'is empty', body: '', status: 400, cause: /required|body/i },
    { title: 'is null', body: 'null', status: 400, cause: /object|body/ },
    {
      title: 'is a deep list',
      body: '['.repeat(50_000) + ']'.repeat(50_000),
      status: 400,
      cause: /object|body|batch/i,
    },
    {
      title: 'is a form',
      body: 'a=1',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      status: 415,
      cause: /Content-Type/,
    },
    {
      title: 'is falsely called gzip',
      body: '{}',
      headers: { 'content-encoding': 'gzip' },
      status: 400,
      cause: /cannot be read/,
    },
  ])('that $title is refused', async ({ body, headers, status, cause }) => {
    const answer = await api
      .with((headers ?? {}) as Record<string, string>)
      .send('POST', path, body);

    expect([answer.status, answer.body.detail ?? answer.body.errors[0].message]).toEqual([
      status,
      expect.stringMatching(cause),
    ]);
  });
});

test.each([
  ['teams?first=1001', 'first', /1 to 1000/],
  ['teams?first=1&first=2', 'first', /whole number/],
  ['teams?after=%00', 'after', /NUL/],
  ['teams?after=zzz', 'after', /nextCursor/],
  ['games?after=zzz', 'after', /nextCursor/],
  ['characters?name=%00', 'name', /NUL/],
  ['characters?__proto__=1', '__proto__', /Unknown field/],
  ['matches?constructor[a]=1', 'constructor[a]', /Unknown field/],
  ['matches?status=DONE', 'status', /COMPLETED/],
  ['matches?game=chess', 'game', /rpg/],
  ['matches?entrant=%00', 'entrant', /NUL/],
  ['matches?metadata=a', 'metadata', /object/],
  [`matches/${UNKNOWN_ID}?wait=31`, 'wait', /0 to 30/],
])('GET /v1/%s is refused', async (url, path, cause) => {
  expect((await api.send('GET', `/v1/${url}`)).body).toMatchObject(refusal(path, cause));
});

test.each([
  ['{ teams(first: 0) { nextCursor } }', 'first', /1 to 1000/],
  ['{ teams(first: "ten") { nextCursor } }', 'first', /integer/],
  ['{ teams(after: "\\u0000") { nextCursor } }', 'after', /NUL/],
  ['{ matches(status: DONE) { nextCursor } }', 'status', /RunStatus/],
  ['{ matches(metadata: 1) { nextCursor } }', 'metadata', /object/],
  [
    'mutation { createCharacter(input: { name: "a", class: "MAGE", age: 1 }) { id } }',
    'age',
    /not defined/,
  ],
  ['mutation { createCharacter(input: { name: "a" }) { id } }', 'class', /required/],
  [
    'mutation { createTeam(input: { name: "a", game: { rpg: { members: [{ class: 1 }] } } }) { id } }',
    'game.rpg.members[0].class',
    /string/,
  ],
  ['{ teams { age } }', '', /Cannot query field "age"/],
  ['{ teams {', '', /Syntax Error/],
])('%s is refused', async (query, path, cause) => {
  expect((await api.graphqlError(query)).extensions).toEqual(refusal(path, cause));
});

test('a wrong variable that is a whole argument is named', async () => {
  const query = 'query ($first: Int) { teams(first: $first) { nextCursor } }';

  expect((await api.graphqlError(query, { first: 'ten' })).extensions).toEqual(
    refusal('first', /integer/),
  );
});

test('a wrong variable inside an input is named by where it is used', async () => {
  const query = `mutation ($mine: RpgSideInput!) {
    submitMatch(input: { game: { rpg: { home: $mine, away: { random: true } } } }) { id }
  }`;
  const { extensions } = await api.graphqlError(query, { mine: { members: [{ class: 1 }] } });

  expect(extensions).toEqual(refusal('game.rpg.home.members[0].class', /string/));
});

test.each([500, 1500, 2000, 50_000])(
  'a GraphQL document nested %i deep is refused',
  async (depth) => {
    const value = `${'{a:'.repeat(depth)}1${'}'.repeat(depth)}`;
    const { extensions } = await api.graphqlError(`{ matches(metadata: ${value}) { nextCursor } }`);

    expect(extensions).toMatchObject({
      status: 400,
      errors: [{ message: expect.stringMatching(/nested/) }],
    });
  },
);

test.each([UNKNOWN_ID, 'a\0b', '__proto__', 'é'.repeat(500)].map((id) => ({ id })))(
  'the id $id names nothing',
  async ({ id }) => {
    const missing = { status: 404, code: 'NOT_FOUND' };
    for (const url of [
      'teams/*',
      'characters/*',
      'character-classes/*',
      'abilities/*',
      'matches/*',
      'matches/*/events',
      'matches/*/replay',
    ]) {
      const { body } = await api.send('GET', `/v1/${url.replace('*', encodeURIComponent(id))}`);
      expect(body).toMatchObject({
        ...missing,
        detail: expect.stringMatching(/There is no .* with the id/),
      });
    }
    for (const field of ['team', 'match']) {
      const error = await api.graphqlError(`query ($id: ID!) { ${field}(id: $id) { id } }`, { id });
      expect(error.extensions).toMatchObject(missing);
    }
  },
);

test('a broken URL, an unknown route and a bad header are problems too', async () => {
  const keyed = api.with({ 'idempotency-key': 'a\u0085b' });

  expect((await api.send('GET', '/v1/teams/%ED%A0%80')).body).toMatchObject({
    status: 400,
    detail: expect.stringMatching(/decode/),
  });
  expect((await api.send('GET', '/v1/dragons')).body).toMatchObject({
    status: 404,
    code: 'NOT_FOUND',
  });
  expect((await keyed.send('POST', '/v1/matches', DEMO_MATCH)).body).toMatchObject(
    refusal('idempotencyKey', /control characters/),
  );
});

describe('with ADMIN_KEY', () => {
  test.each([
    ['no key', stranger, PUBLIC_ROUTES],
    ['a wrong key', stranger.withKey(`${ADMIN_KEY}é`), []],
    ['another scheme', stranger.with({ authorization: `Basic ${ADMIN_KEY}` }), []],
  ])('every operation refuses %s', async (_title, client, exempt: string[]) => {
    const { paths } = await stranger.get('/openapi.json');
    for (const path of Object.keys(paths).filter((name) => name.startsWith('/v1/'))) {
      for (const method of Object.keys(paths[path])) {
        if (exempt.includes(`${method.toUpperCase()} ${path}`)) continue;
        const { status, headers } = await client.send(
          method.toUpperCase(),
          path.replace('{id}', UNKNOWN_ID),
        );
        expect([method, path, status, headers.get('www-authenticate')]).toEqual([
          method,
          path,
          401,
          'Bearer',
        ]);
      }
    }
    for (const query of ['{ games { nextCursor } }', SUBMIT]) {
      const { extensions } = await client.graphqlError(query, { input: DEMO_MATCH });
      expect(extensions.code).toBe('UNAUTHENTICATED');
    }
  });

  test.each(['/', '/graphql', '/docs', '/openapi.json', '/health/live', '/health/ready'])(
    '%s stays public',
    async (path) => {
      const { status } = await stranger.with({ accept: 'text/html' }).send('GET', path);

      expect(status).toBeLessThan(400);
    },
  );
});
