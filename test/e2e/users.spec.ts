import { hashSecret } from '../../src/access/keys/secrets.js';
import { heldRun } from '../support/following.js';
import { newLeague } from '../support/leagues.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { askOverSocket, openSocket, RUN_UPDATED } from '../support/socket-client.js';
import { newUser, type TestUser } from '../support/users.js';

const server = useSharedServer('keyed');
const { api, keyless } = server;

const whoIs = async (token: string) => (await keyless.withKey(token).send('GET', '/v1/me')).body;
const expire = (token: string) =>
  server.database.sql(
    `UPDATE user_tokens SET "expiresAt" = ${Date.now() - 1} WHERE hash = '${hashSecret(token)}'`,
  );

describe('a user', () => {
  test('is made once for an externalId, however many ask at once, and then left as it is', async () => {
    const made = await Promise.all(
      Array.from({ length: 8 }, () => api.post('/v1/users', { name: 'Ada', externalId: 'a-1' })),
    );

    expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    expect(await api.post('/v1/users', { name: 'Other', externalId: 'a-1' })).toEqual(made[0]);
    expect(await api.all('/v1/users?externalId=a-1')).toEqual([made[0]]);
  });

  test('with no externalId is new each time', async () => {
    expect((await newUser(api, 'Sam')).id).not.toBe((await newUser(api, 'Sam')).id);
  });

  test('is changed field by field, and null removes a value', async () => {
    const user = await newUser(api, 'Bob', { externalId: 'b-1', metadata: { year: 9 } });
    const path = `/v1/users/${user.id}`;
    await api.patch(path, { name: 'Rob' });
    expect(await whoIs(user.token)).toMatchObject({
      name: 'Rob',
      externalId: 'b-1',
      metadata: { year: 9 },
    });

    await api.graphql(
      'mutation ($id: ID!) { updateUser(id: $id, input: { externalId: null, metadata: null }) { id } }',
      { id: user.id },
    );
    expect(await api.get(path)).toMatchObject({ name: 'Rob', externalId: null, metadata: null });
  });

  test("cannot take another's externalId", async () => {
    await newUser(api, 'Cat', { externalId: 'c-1' });
    const { id } = await newUser(api);

    expect((await api.send('PATCH', `/v1/users/${id}`, { externalId: 'c-1' })).body.errors).toEqual(
      [{ path: 'externalId', message: 'The user "Cat" already has this one.' }],
    );
  });

  test('manages no user, not even itself', async () => {
    const user = await newUser(api);

    expect((await user.api.send('POST', `/v1/users/${user.id}/tokens`, {})).body).toMatchObject({
      status: 403,
      detail: "This needs a key with the scope MANAGE. Yours is a user's token.",
    });
    expect((await user.api.send('GET', '/v1/users')).status).toBe(403);
  });
});

describe('a token', () => {
  test('lasts as long as was asked, has a sign-in link, and is stored as a hash', async () => {
    const { id } = await api.post('/v1/users', { name: 'Ada' });
    const path = `/v1/users/${id}/tokens`;
    const secondsOf = ({ createdAt, expiresAt }: any) =>
      (Date.parse(expiresAt) - Date.parse(createdAt)) / 1000;
    const made = await api.post(path, { expiresInSeconds: 600 });

    expect([made, await api.post(path, {}), await api.post(path)].map(secondsOf)).toEqual([
      600, 2_592_000, 2_592_000,
    ]);
    expect(made.url).toBe(`${api.origin}/sign-in#token=${made.token}`);
    expect((await api.send('POST', path, { expiresInSeconds: 367 * 86_400 })).status).toBe(400);
    const kept = [await api.get(path), await server.database.sql('SELECT * FROM user_tokens')];
    expect(JSON.stringify(kept)).not.toContain(made.token);
    expect((await keyless.send('GET', `/v1/me?token=${made.token}`)).status).toBe(401);
  });

  test('is revoked alone, by its holder, or with all the others', async () => {
    const { id } = await api.post('/v1/users', { name: 'Ada' });
    const path = `/v1/users/${id}/tokens`;
    const tokens = [await api.post(path), await api.post(path), await api.post(path)];
    const states = () =>
      Promise.all(tokens.map(async ({ token }) => (await whoIs(token)).detail ?? 'valid'));
    const revoked = 'This token has been revoked. Sign in again.';

    await api.delete(`${path}/${tokens[0].id}`);
    expect(await states()).toEqual([revoked, 'valid', 'valid']);
    await keyless.withKey(tokens[1].token).post('/v1/me/sign-out');
    expect(await states()).toEqual([revoked, revoked, 'valid']);
    await api.delete(path);
    expect(await states()).toEqual([revoked, revoked, revoked]);
    expect((await whoIs((await api.post(path)).token)).id).toBe(id);
  });

  test('beyond the hundredth takes the place of a dead one, or else of the oldest', async () => {
    const first = await newUser(api);
    const path = `/v1/users/${first.id}/tokens`;
    const later = await Promise.all(Array.from({ length: 99 }, () => api.post(path)));
    await api.delete(`${path}/${later[50].id}`);

    await api.post(path);
    expect((await whoIs(first.token)).id).toBe(first.id);
    await api.post(path);
    expect((await whoIs(first.token)).status).toBe(401);
    expect(await api.all(path)).toHaveLength(100);
  });

  test.each([
    ['expired', ({ token }: TestUser) => expire(token)],
    ['been revoked', ({ id }: TestUser) => api.delete(`/v1/users/${id}/tokens`)],
  ])('that has %s says so, also on feeds that were open', async (cause, end) => {
    const user = await newUser(api);
    const id = await heldRun(user.api);
    const headers = { authorization: `Bearer ${user.token}` };
    const streams = await Promise.all(
      [`experiments/${id}/updates`, 'runs/news'].map((path) =>
        fetch(`${api.origin}/v1/${path}`, { headers }),
      ),
    );
    const socket = openSocket(api.origin, user.token);
    const updates = socket.iterate({ query: RUN_UPDATED, variables: { id } });
    await updates.next();

    await end(user);
    await api.post(`/v1/experiments/${id}/cancel`);

    const message = `This token has ${cause}. Sign in again.`;
    expect(await whoIs(user.token)).toMatchObject({ code: 'UNAUTHENTICATED', detail: message });
    for (const stream of streams) {
      const text = await stream.text();
      expect(text).toContain(message);
      expect(text).not.toContain('CANCELLED');
    }
    await expect(updates.next()).rejects.toMatchObject([{ message }]);
    await socket.dispose();
    expect(await askOverSocket(api.origin, user.token, '{ me { id } }')).toEqual({
      closedWith: 4403,
    });
  });
});

describe("a user's runs", () => {
  test('are hidden from other users and from SUBMIT keys, whose runs it does not see', async () => {
    const [ada, bob] = [await newUser(api), await newUser(api)];
    const browser = api.withKey((await api.post('/v1/keys', { scopes: ['SUBMIT'] })).secret);
    const entrants = [{ random: true }, { random: true }];
    const { id } = await ada.api.post('/v1/tournaments?wait=30', {
      format: 'ROUND_ROBIN',
      game: { rpg: { entrants } },
    });
    const ofKey = await browser.play(DEMO_MATCH);
    const children = await api.all(`/v1/matches?parentId=${id}`);

    expect(children[0].ownerId).toBe(ada.id);
    expect(await ada.api.all('/v1/matches')).toEqual(children);
    expect(await bob.api.all('/v1/matches')).toEqual([]);
    expect(await browser.all('/v1/matches')).toEqual([ofKey]);
    for (const other of [bob.api, browser])
      expect((await other.send('POST', `/v1/tournaments/${id}/cancel`)).status).toBe(404);
  });

  test('have idempotency keys of their own', async () => {
    const [ada, bob] = [await newUser(api), await newUser(api)];
    const play = async (client: typeof api) =>
      (await client.with({ 'idempotency-key': 'one' }).play(DEMO_MATCH)).id;
    const ids = [await play(ada.api), await play(bob.api), await play(api)];
    const { token } = await api.post(`/v1/users/${ada.id}/tokens`);

    expect(new Set(ids).size).toBe(3);
    expect(await play(api.withKey(token))).toBe(ids[0]);
  });

  test("are shared by links that read no more, and a manager's links and stops stay", async () => {
    const ada = await newUser(api);
    await ada.api.play(DEMO_MATCH);
    const path = `/v1/experiments/${await heldRun(ada.api)}`;
    const [own, managers] = [await ada.api.post(`${path}/share`), await api.post(`${path}/share`)];
    const guest = keyless.withKey(own.token);

    expect((await guest.get(path)).ownerId).toBe(ada.id);
    expect(await guest.all('/v1/matches')).toEqual([]);
    expect((await guest.send('GET', '/v1/me')).status).toBe(403);
    await ada.api.delete(`${path}/share`);
    expect((await guest.send('GET', path)).status).toBe(401);
    await keyless.withKey(managers.token).get(path);
    await api.post(`${path}/cancel`);
    expect((await ada.api.send('POST', `${path}/retry`)).status).toBe(403);
  });

  test('may ask for less work than those of a key', async () => {
    const { api: own } = await newUser(api);
    const study = {
      game: { turboTag: { home: { random: true }, away: { random: true } } },
      trials: 100_000,
    };

    expect((await own.send('POST', '/v1/experiments', study)).body).toMatchObject({
      code: 'TOO_MUCH_WORK',
      detail: expect.stringContaining('the limit for one run of a user is 5.0e+9'),
    });
    await api.post(`/v1/experiments/${(await api.post('/v1/experiments', study)).id}/cancel`);
  });
});

test("a league's members and its link read its finished matches, and no other run", async () => {
  const league = await newLeague(api);
  const [ada, bob] = [await league.entered('Ada'), await league.entered('Bob')];
  const [cat, stranger] = [await league.join('Cat'), await newUser(api)];
  await league.settled();
  const challenge = await ada.api.post(`${league.path}/challenges?wait=30`, { opponentId: bob.id });
  await ada.api.play(DEMO_MATCH);
  const guest = keyless.withKey((await api.post(`${league.path}/share`)).token);
  const idsSeenBy = async (client: typeof api, query = '') =>
    (await client.all(`/v1/matches${query}`)).map(({ id }) => id);
  const all = await idsSeenBy(api, `?leagueId=${league.id}`);
  const played = await api.get(`/v1/matches/${all.at(-1)}`);

  expect(await idsSeenBy(cat.api)).toEqual(all);
  expect(await idsSeenBy(guest)).toEqual(all);
  expect(await idsSeenBy(stranger.api, `?leagueId=${league.id}`)).toEqual([]);
  expect((await ada.api.send('POST', `/v1/matches/${played.id}/share`)).status).toBe(403);
  expect((await ada.api.send('POST', `/v1/matches/${challenge.id}/cancel`)).status).toBe(403);
  const [{ parentId }] = await server.database.sql(
    `SELECT "parentId" FROM runs WHERE id = '${played.id}'`,
  );
  const hidden = await api.graphqlError('query ($id: ID!) { run(id: $id) { id } }', {
    id: parentId,
  });
  expect(hidden.extensions.code).toBe('NOT_FOUND');

  await server.database.sql(
    `UPDATE runs SET status = 'CANCELLED' WHERE "leagueId" = '${league.id}'`,
  );
  expect(await idsSeenBy(bob.api)).toEqual([challenge.id]);
  for (const client of [cat.api, guest]) {
    expect(await idsSeenBy(client)).toEqual([]);
    expect((await client.send('GET', `/v1/matches/${played.id}`)).status).toBe(404);
  }
});
