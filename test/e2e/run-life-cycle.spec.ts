import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const runs = new PlantedRuns(server);

const ended = (id: string) => api.get(`/v1/matches/${id}?wait=30`);
const countWithSeed = async (seed: string) =>
  (await server.database.sql(`SELECT id FROM runs WHERE seed = '${seed}'`)).length;

describe('submitting', () => {
  test('without a wait answers 202, and a GET can wait for the result', async () => {
    const { status, body } = await api.send('POST', '/v1/matches', DEMO_MATCH);

    expect(status).toBe(202);
    expect(body).toMatchObject({ status: 'QUEUED', result: null, finishedAt: null });
    expect(await ended(body.id)).toMatchObject({ status: 'COMPLETED', progress: 1 });
  });

  test('a batch keeps its order', async () => {
    const seeds = Array.from({ length: 30 }, (_, index) => `ordered-${index}`);
    const matches = seeds.map((seed) => ({ ...DEMO_MATCH, seed }));
    const { status, body } = await api.send('POST', '/v1/matches/batch?wait=30', { matches });

    expect(status).toBe(200);
    expect(body.items).toMatchObject(seeds.map((seed) => ({ seed, status: 'COMPLETED' })));
  });

  test('one bad match refuses the whole batch', async () => {
    const matches = [DEMO_MATCH, rpgMatch(party('JESTER'), party('MAGE'))].map((match) => ({
      ...match,
      seed: 'refused',
    }));
    const { status, body } = await api.send('POST', '/v1/matches/batch', { matches });

    expect(status).toBe(400);
    expect(body.errors[0].path).toMatch(/^matches\W1\W/);
    expect(await countWithSeed('refused')).toBe(0);
  });
});

describe('an idempotency key', () => {
  const keyed = (key: string) => api.with({ 'idempotency-key': key });

  test('gives the first run again, in any order of fields and over either API', async () => {
    const { game } = DEMO_MATCH;
    const first = await keyed('repeat').post('/v1/matches', { game, metadata: { a: 1, b: 2 } });
    const input = { metadata: { b: 2, a: 1 }, game };
    const again = await keyed('repeat').post('/v1/matches', input);
    const { submitMatch } = await api.graphql(
      'mutation ($input: MatchInput!) { submitMatch(input: $input, idempotencyKey: "repeat") { id } }',
      { input },
    );

    expect(again).toMatchObject({ id: first.id, seed: first.seed });
    expect(submitMatch.id).toBe(first.id);
  });

  test('with another input is a 409', async () => {
    await keyed('clash').post('/v1/matches', DEMO_MATCH);
    const answer = await keyed('clash').send('POST', '/v1/matches', { ...DEMO_MATCH, seed: 'b' });

    expect(answer).toMatchObject({ status: 409, body: { code: 'IDEMPOTENCY_CONFLICT' } });
  });

  test('makes one run of concurrent repeats', async () => {
    const submit = () => keyed('race').post('/v1/matches', { ...DEMO_MATCH, seed: 'race' });
    const answers = await Promise.all(Array.from({ length: 30 }, submit));

    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await countWithSeed('race')).toBe(1);
  });

  test('belongs to one operation, and repeats a batch in order', async () => {
    const single = await keyed('shared').post('/v1/matches', DEMO_MATCH);
    const submit = async () => {
      const matches = Array<object>(10).fill(DEMO_MATCH);
      const { items } = await keyed('shared').post('/v1/matches/batch', { matches });
      return items.map(({ id }: { id: string }) => id);
    };
    const ids = await submit();

    expect(ids).not.toContain(single.id);
    expect(await submit()).toEqual(ids);
  });

  test('outlives the team, and says so once the run is deleted', async () => {
    const team = await api.post('/v1/teams', rpgTeam('Gone', party('MAGE')));
    const submit = () =>
      keyed('gone').send('POST', '/v1/matches', rpgMatch({ id: team.id }, { random: true }));
    const { id } = (await submit()).body;

    await api.delete(`/v1/teams/${team.id}`);
    expect((await submit()).body.id).toBe(id);
    await api.delete(`/v1/matches/${id}`);
    expect(await submit()).toMatchObject({ status: 410, body: { code: 'RUN_DELETED' } });
  });
});

describe('cancel, retry and delete', () => {
  test('a queued match is cancelled, which ends a wait, and a retry plays it', async () => {
    const id = await runs.plant(NOT_DUE);
    const waiting = ended(id);
    const cancelled = { status: 'CANCELLED', result: null };

    expect(await api.post(`/v1/matches/${id}/cancel`)).toMatchObject(cancelled);
    expect(await api.post(`/v1/matches/${id}/cancel`)).toMatchObject(cancelled);
    expect(await waiting).toMatchObject(cancelled);
    expect((await api.send('POST', `/v1/matches/${id}/retry`)).status).toBe(202);
    expect((await ended(id)).status).toBe('COMPLETED');
  });

  test.each(['cancel', 'retry'])('%s refuses a completed match', async (action) => {
    const match = await api.play(DEMO_MATCH);
    const answer = await api.send('POST', `/v1/matches/${match.id}/${action}`);

    expect(answer).toMatchObject({ status: 409, body: { code: 'WRONG_STATUS' } });
    expect(await ended(match.id)).toEqual(match);
  });

  test('deleting a match deletes its log', async () => {
    const { id } = await api.play(DEMO_MATCH);
    const chunks = () => server.database.sql(`SELECT 1 FROM log_chunks WHERE "runId" = '${id}'`);
    expect(await chunks()).not.toEqual([]);
    await api.delete(`/v1/matches/${id}`);

    expect((await api.send('GET', `/v1/matches/${id}`)).status).toBe(404);
    expect(await chunks()).toEqual([]);
  });
});

describe('a run that goes wrong', () => {
  const abandoned = { status: `'RUNNING'`, leaseExpiresAt: 1 };

  test.each([
    ['INTERNAL', { spec: `replace(spec, '"members"', '"damaged"')` }],
    ['RULES_VERSION_UNAVAILABLE', { rulesVersion: 999 }],
    ['WORKER_LOST', { ...abandoned, attempt: 2, failures: 1 }],
  ])('fails with %s on its last attempt', async (code, columns) => {
    const id = await runs.plant(columns);

    expect(await ended(id)).toMatchObject({ status: 'FAILED', result: null, error: { code } });
    expect(await runs.row(id)).toMatchObject({ attempt: 2, failures: 2 });
  });

  test('is played again when its lease expires', async () => {
    const id = await runs.plant(abandoned);

    expect(await ended(id)).toMatchObject({ status: 'COMPLETED', error: null });
    expect(await runs.row(id)).toMatchObject({ attempt: 2, failures: 1 });
  });

  test('starts afresh on a retry', async () => {
    const id = await runs.plant({ ...abandoned, failures: 1, startedAt: 1 });
    expect((await ended(id)).status).toBe('FAILED');
    await api.post(`/v1/matches/${id}/retry`);
    const match = await ended(id);

    expect(match).toMatchObject({ status: 'COMPLETED', error: null });
    expect(Date.parse(match.startedAt)).toBeGreaterThan(Date.parse(match.createdAt));
  });
});
