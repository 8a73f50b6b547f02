import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { logOf } from '../support/observation.js';
import { PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const ADMIN_KEY = 'Admin-key-that-stays-out-of-logs';

describe('request ids', () => {
  const server = useSharedServer();
  const { api } = server;
  const as = (id: string) => api.with({ 'x-request-id': id });
  const linesOf = (id: string) =>
    logOf(server.processes[0]!).filter((line) => line.requestId === id);

  test('a given id comes back, and names the one line of its request', async () => {
    const { id } = await api.play(DEMO_MATCH);
    const answer = await as('trace-1').send('GET', `/v1/matches/${id}?wait=1`);

    expect(answer.headers.get('x-request-id')).toBe('trace-1');
    const line = { level: 'info', method: 'GET', route: '/v1/matches/:id', status: 200 };
    await eventually(() =>
      expect(linesOf('trace-1')).toMatchObject([{ ...line, path: `/v1/matches/${id}` }]),
    );
  });

  test.each(['', 'two words', '"}', 'x'.repeat(129)])('%j is replaced', async (given) => {
    const id = (await as(given).send('GET', '/nowhere')).headers.get('x-request-id')!;

    expect(id).toMatch(/^[\da-f-]{36}$/);
    await eventually(() => expect(linesOf(id)).toMatchObject([{ route: 'other', status: 404 }]));
  });

  test('health checks are not logged at the usual level', async () => {
    await as('probe').get('/health/ready');
    await as('after-probe').get('/v1/games');

    await eventually(() => expect(linesOf('after-probe')).toHaveLength(1));
    expect(linesOf('probe')).toEqual([]);
  });

  test('each of several failing requests has its id on its error', async () => {
    const ids = ['one', 'two', 'three'];
    await server.database.sql('ALTER TABLE characters RENAME TO hidden');
    await Promise.all([
      ...ids.map((id) => as(id).send('POST', '/v1/characters', { name: id, class: 'MAGE' })),
      as('four').graphqlError('{ characters { items { id } } }'),
    ]);
    await server.database.sql('ALTER TABLE hidden RENAME TO characters');

    await eventually(() => {
      for (const id of [...ids, 'four'])
        expect(linesOf(id).map(({ msg }) => msg)).toEqual(['A request failed', 'Request']);
    });
  });

  test('a run does not log under the id of the request that woke its worker', async () => {
    const demo = await api.play(DEMO_MATCH);
    const id = await new PlantedRuns(server).plant({ status: `'FAILED'`, spec: `'{}'` });
    await server.database.sql(
      `UPDATE runs SET spec = (SELECT replace(spec, '"class', '"lost') FROM runs WHERE id = '${demo.id}'), kind = 'match' WHERE id = '${id}'`,
    );
    await as('waker').post(`/v1/matches/${id}/retry`);

    const line = await eventually(() => {
      const [found] = server.processes.flatMap(logOf).filter(({ runId }) => runId === id);
      expect(found).toBeDefined();
      return found;
    });
    expect(line).not.toHaveProperty('requestId');
  });
});

describe('at the most talkative level', () => {
  const deployment = useDeployment({ ADMIN_KEY, LOG_LEVEL: 'debug' });

  test('no log holds a key, a token, a body or a password', async () => {
    const { api, database } = deployment;
    const admin = api.withKey(ADMIN_KEY);
    const key = await admin.post('/v1/keys', { name: 'PRIVATE', scopes: ['MANAGE'] });
    const user = api.withKey(key.secret);
    const match = await user.play({ ...DEMO_MATCH, metadata: { note: 'PRIVATE' } });
    const { token } = await user.post(`/v1/matches/${match.id}/share`);
    await api.get(`/v1/matches/${match.id}?token=${token}`);
    await api.send('GET', `/matches/${match.id}?token=${token}`);
    await api.send('GET', `/nowhere?token=${token}`);
    await api.send('GET', `/v1/matches?token=${ADMIN_KEY}`);
    await api.withKey('PRIVATE').send('GET', '/v1/matches');
    await admin.send('DELETE', `/v1/keys/${key.secret}`);
    await user.send('POST', '/v1/matches', '{ "seed": PRIVATE');
    await user.graphqlError('{ match(id: "PRIVATE") { PRIVATE } }');
    await database.sql('ALTER TABLE run_tags RENAME TO hidden');
    const failed = await user.send('POST', '/v1/matches', {
      ...DEMO_MATCH,
      metadata: { note: 'PRIVATE' },
    });
    await api.get('/health/live');
    const processes = [...deployment.processes];
    await deployment.stop();

    expect(failed.status).toBe(500);
    expect(logOf(deployment.server)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ level: 'debug', path: '/health/live' }),
        expect.objectContaining({ keyId: key.id, status: 500 }),
      ]),
    );
    const output = processes.map(({ stdout, stderr }) => stdout + stderr).join('');
    const password = new URL(database.url).password || 'no password';
    for (const secret of [ADMIN_KEY, key.secret, token, 'PRIVATE', password])
      expect(output).not.toContain(secret);
  });
});
