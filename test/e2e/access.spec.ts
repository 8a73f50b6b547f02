import { createHash } from 'node:crypto';
import { rawRequest } from '../support/raw-request.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { FRONTEND, useSharedServer } from '../support/shared-server.js';
import { askOverSocket } from '../support/socket-client.js';
import { ADMIN_KEY, newWorkspace, type Workspace } from '../support/workspaces.js';

const STRANGER = 'https://stranger.example';

describe('with ADMIN_KEY', () => {
  const server = useSharedServer('keyed');
  const api = server.keyless;
  const statusOf = async (key: string, path: string, method = 'GET') =>
    (await api.withKey(key).send(method, path)).status;
  let club: Workspace;
  beforeAll(async () => void (club = await newWorkspace(api)));

  it('serves pages and health with no key, and asks for one elsewhere', async () => {
    for (const path of ['/docs', '/openapi.json', '/health/live', '/health/ready'])
      await api.get(path);
    for (const answer of [
      await api.send('GET', '/v1/games'),
      await api.send('POST', '/graphql', { query: '{ games { nextCursor } }' }),
    ]) {
      expect([answer.status, answer.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    }
  });

  it('stores and logs no secret of a key or a link', async () => {
    const { id } = await club.api.play(DEMO_MATCH);
    const { token } = await club.api.post(`/v1/matches/${id}/share`);
    await api.get(`/v1/matches/${id}?token=${token}`);
    const rows = JSON.stringify([
      await server.database.sql('SELECT * FROM api_keys'),
      await server.database.sql('SELECT * FROM run_shares'),
    ]);
    const shown = JSON.stringify(await club.api.all('/v1/keys'));

    for (const secret of [club.keys.MANAGE, token]) {
      expect(rows).toContain(createHash('sha256').update(secret).digest('hex'));
      expect(rows + shown + server.processes[0]!.stderr).not.toContain(secret);
    }
  });

  it('ends a key at once, and keeps what it submitted', async () => {
    const key = await club.api.post('/v1/keys', { scopes: ['SUBMIT'] });
    const { id } = await api.withKey(key.secret).play(DEMO_MATCH);
    const revoked = await club.api.delete(`/v1/keys/${key.id}`);

    expect(await statusOf(key.secret, `/v1/matches/${id}`)).toBe(401);
    expect(await statusOf(club.keys.READ, `/v1/matches/${id}`)).toBe(200);
    expect(await club.api.delete(`/v1/keys/${key.id}`)).toEqual(revoked);
  });

  it('lists for a SUBMIT key only its own runs, and gives no other by an idempotency key', async () => {
    const [first, second] = [await club.newKey('SUBMIT'), await club.newKey('SUBMIT')].map(
      ({ secret }) => api.withKey(secret),
    );
    const keyed = { 'idempotency-key': 'one' };
    const { id } = await first!.with(keyed).play(DEMO_MATCH);

    expect(await first!.all('/v1/matches')).toMatchObject([{ id }]);
    expect(await second!.all('/v1/matches')).toEqual([]);
    expect((await second!.with(keyed).play(DEMO_MATCH)).id).not.toBe(id);
    expect((await api.withKey(ADMIN_KEY).with(keyed).play(DEMO_MATCH)).id).not.toBe(id);
  });

  it("lets a READ and SUBMIT key read another key's run, but not steer it", async () => {
    const { secret } = await club.newKey('READ', 'SUBMIT');
    const path = `/v1/matches/${(await club.api.play(DEMO_MATCH)).id}`;

    expect(await statusOf(secret, path)).toBe(200);
    for (const action of ['cancel', 'retry', 'share'])
      expect(await statusOf(secret, `${path}/${action}`, 'POST')).toBe(403);
  });

  it('reads one run by a link, until the links are revoked', async () => {
    await club.api.play(DEMO_MATCH);
    const { id, viewerUrl } = await club.api.play(DEMO_MATCH);
    const { token, url } = await club.api.post(`/v1/matches/${id}/share`);

    expect(url).toBe(`${viewerUrl}?token=${token}`);
    expect(await api.all(`/v1/matches?token=${token}`)).toMatchObject([{ id }]);
    expect((await api.get(`/v1/matches/${id}/frames?first=2&token=${token}`)).items).toHaveLength(
      2,
    );

    await club.api.delete(`/v1/matches/${id}/share`);
    expect((await api.send('GET', `/v1/matches/${id}?token=${token}`)).status).toBe(401);
  });

  it('takes no key from a URL', async () => {
    expect((await api.send('GET', `/v1/matches?token=${club.keys.READ}`)).status).toBe(401);
  });

  it("holds an operation on a socket to its key's scope", async () => {
    const answer = await askOverSocket(api.origin, club.keys.SUBMIT, '{ teams { nextCursor } }');

    expect(answer.errors[0].extensions.code).toBe('FORBIDDEN');
  });

  it.each([
    [FRONTEND, FRONTEND],
    ['http://localhost:5173', 'http://localhost:5173'],
    [STRANGER, null],
  ])('tells a page from %s that %s may read, also on a refusal', async (origin, allowed) => {
    const asking = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const preflight = await api.with(asking).send('OPTIONS', '/v1/matches');
    const refusal = await api.with({ origin }).send('GET', '/v1/matches');

    expect(preflight.headers.get('access-control-allow-origin')).toBe(allowed);
    expect(preflight.headers.get('access-control-allow-headers')).toBe(allowed && 'authorization');
    expect(refusal.headers.get('access-control-allow-origin')).toBe(allowed);
    expect(refusal.headers.get('vary')).toContain('Origin');
  });
});

describe('in open mode', () => {
  const api = useSharedServer().keyless;
  const HANDSHAKE = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
  };

  it.each([
    { host: 'stranger.example' },
    { host: 'localhost.stranger.example' },
    { origin: STRANGER },
    { origin: 'null' },
  ])('refuses %j, on sockets too', async (headers) => {
    for (const answer of [
      await rawRequest(`${api.origin}/v1/games`, headers),
      await rawRequest(`${api.origin}/graphql`, { ...HANDSHAKE, ...headers }),
    ]) {
      expect([answer.status, JSON.parse(String(answer.bytes)).code]).toEqual([403, 'FORBIDDEN']);
    }
  });

  it.each([
    { host: 'localhost:3000' },
    { host: '[::1]' },
    { origin: 'http://localhost:5173' },
    { origin: FRONTEND },
  ])('serves %j', async (headers) => {
    expect((await rawRequest(`${api.origin}/v1/games`, headers)).status).toBe(200);
  });

  it('serves a request that offers an upgrade to HTTP/2', async () => {
    const headers = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'content-type': 'application/json',
    };

    expect(
      (await rawRequest(`${api.origin}/v1/matches`, headers, JSON.stringify(DEMO_MATCH))).status,
    ).toBe(202);
  });

  it('still refuses a wrong key', async () => {
    expect((await api.withKey('wrong').send('GET', '/v1/games')).status).toBe(401);
  });
});
