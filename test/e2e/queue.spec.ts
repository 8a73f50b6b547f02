import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { ADMIN_KEY, newWorkspace } from '../support/workspaces.js';

const deployment = useDeployment({ WORKER_THREADS: '1', MAX_ATTEMPTS: '2', ADMIN_KEY });
const api = deployment.api.withKey(ADMIN_KEY);
const database = { sql: (text: string) => deployment.database.sql(text) };
const runs = new PlantedRuns({ api, database });

const LONG_MATCH = rpgMatch(party('BARD'), party('BARD'));
const cancel = (id: string) => api.post(`/v1/matches/${id}/cancel`);
const ended = (id: string) => api.get(`/v1/matches/${id}?wait=30`);

/** One thread takes two jobs, so two endless matches keep whatever is submitted in the queue. */
async function whileQueueIsHeld<Value>(submit: () => Promise<Value>): Promise<Value> {
  const endless = [await runs.startEndless(), await runs.startEndless()];
  const value = await submit();
  for (const id of endless) await cancel(id);
  return value;
}

describe('the only thread is free again', () => {
  test.each([
    ['cancelled', cancel],
    ['paused', (id: string) => api.post(`/v1/matches/${id}/pause`)],
    ['deleted', (id: string) => api.delete(`/v1/matches/${id}`)],
  ])('once an endless match is %s', async (_how, stop) => {
    const endless = await runs.startEndless();
    const { id } = await api.post('/v1/matches', DEMO_MATCH);
    await eventually(async () => expect((await runs.row(id)).status).toBe('RUNNING'));
    await stop(endless);

    expect((await ended(id)).status).toBe('COMPLETED');
    expect(await runs.row(id)).toMatchObject({ attempt: 1, failures: 0 });
  });

  test("once the parent of an endless match is cancelled, which is no failure of the match's", async () => {
    const parentId = await runs.plant({ ...NOT_DUE, waitingFor: 1 });
    const child = await runs.startEndless({ parentId: `'${parentId}'`, parentStage: 0 });
    await cancel(parentId);
    await api.play(DEMO_MATCH);

    expect(await runs.row(child)).toMatchObject({ status: 'CANCELLED', failures: 0 });
  });
});

test('workspaces still take turns after a thousand million of them', async () => {
  const [busy, quiet] = [await newWorkspace(api), await newWorkspace(api)];
  const { backlog, newcomer } = await whileQueueIsHeld(async () => {
    const matches = Array<object>(12).fill(LONG_MATCH);
    const { items } = await busy.api.post('/v1/matches/batch', { matches });
    await database.sql(`UPDATE runs SET turn = turn + 1000000000 WHERE status = 'QUEUED'`);
    return { backlog: items, newcomer: await quiet.api.post('/v1/matches', LONG_MATCH) };
  });
  await busy.api.get(`/v1/matches/${backlog.at(-1).id}?wait=30`);
  const { startedAt } = await quiet.api.get(`/v1/matches/${newcomer.id}?wait=30`);
  const others = await busy.api.all('/v1/matches');

  expect(others.filter((match) => match.startedAt < startedAt).length).toBeLessThanOrEqual(3);
});

describe('a handful of quick matches', () => {
  async function playBeside(plantOdd: () => Promise<string>) {
    const { odd, quick } = await whileQueueIsHeld(async () => {
      const matches = Array<object>(5).fill(DEMO_MATCH);
      const { items } = await api.post('/v1/matches/batch', { matches });
      return {
        quick: items.map(({ id }: { id: string }) => id) as string[],
        odd: await plantOdd(),
      };
    });
    await Promise.all([odd, ...quick].map(ended));
    return { odd: await runs.row(odd), quick: await Promise.all(quick.map((id) => runs.row(id))) };
  }

  // The worker expects a game's next matches to be like its last.
  beforeEach(() => api.play(DEMO_MATCH));

  test('hands back one that proves long, which is then played alone', async () => {
    const { odd, quick } = await playBeside(() => runs.plant());

    expect(odd).toMatchObject({ status: 'COMPLETED', attempt: 2, failures: 0 });
    expect(quick).toMatchObject(Array(5).fill({ status: 'COMPLETED', attempt: 1 }));
  });

  test.each([
    ['is damaged', { spec: `replace(spec, '"members"', '"damaged"')` }],
    ['needs other rules', { rulesVersion: 999 }],
  ])('does not blame the others for one that %s', async (_why, columns) => {
    const { odd, quick } = await playBeside(() => runs.plant(columns));

    expect(odd).toMatchObject({ status: 'FAILED' });
    expect(quick).toMatchObject(Array(5).fill({ status: 'COMPLETED', failures: 0 }));
  });
});

test('single matches that arrive together each take a turn of their own', async () => {
  const submit = () => api.post('/v1/matches', DEMO_MATCH);
  const { ids, turns } = await whileQueueIsHeld(async () => ({
    ids: (await Promise.all(Array.from({ length: 20 }, submit))).map(({ id }) => id),
    turns: await database.sql(
      `SELECT DISTINCT turn FROM runs WHERE status = 'QUEUED' AND seed = 'demo'`,
    ),
  }));

  expect(turns).toHaveLength(20);
  expect(await Promise.all(ids.map(ended))).toMatchObject(Array(20).fill({ status: 'COMPLETED' }));
});
