import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { PlantedRuns } from '../support/planted-runs.js';
import {
  duel,
  IDLE,
  javascript,
  KITER,
  marked,
  programLog,
  python,
  saveProgram,
} from '../support/program-inputs.js';

const WANDERER = python(`import random
seen = []
def decide(s):
    seen.append(s["gap"])
    print(len(seen), random.random())
    return {"face": s["enemy"], "drive": random.random()}`);
const ENDLESS = javascript('function decide(s) { while (s.tick > 5) {} }');

let deployment: Deployment;
beforeEach(() => (deployment = new Deployment({ WORKER_THREADS: '1' })).start());
afterEach(() => deployment.dispose());

const completed = (path: string) =>
  eventually(async () => {
    const run = await deployment.api.get(`${path}?wait=30`);
    expect(run.status).toBe('COMPLETED');
    return run;
  });

/** A thread takes two runs at a time, so nothing else starts until these are cancelled. */
async function occupyWorker(): Promise<string[]> {
  const planted = new PlantedRuns(deployment);
  return [await planted.startEndless(), await planted.startEndless()];
}

test('logs and fuel are the same on 1 and 4 threads, whatever was played before', async () => {
  const { api } = deployment;
  const matches = [KITER, ENDLESS, WANDERER].flatMap((program, place) =>
    ['a', 'b', 'c'].map((seed) => ({
      ...duel({ program }, { program: WANDERER }),
      seed: seed + place,
    })),
  );
  const play = async (inputs: object[]) => {
    const outcomes = [];
    for (const { id } of (await api.post('/v1/matches/batch', { matches: inputs })).items) {
      const match = await completed(`/v1/matches/${id}`);
      const logs = [await programLog(api, match), await programLog(api, match, 'side=AWAY')];
      outcomes.push({ result: match.result, logs });
    }
    return outcomes;
  };

  const onOne = await play(matches);
  await deployment.stop();
  await deployment.start({ WORKER_THREADS: '4' });

  expect(new Set(onOne.map(({ logs }) => logs[1].fuel)).size).toBeGreaterThan(3);
  expect((await play(matches.toReversed())).toReversed()).toEqual(onOne);
});

test('a run plays the revision that it was submitted with, after an edit, a deletion and a crash', async () => {
  const { api } = deployment;
  const expected = await api.play(duel({ program: KITER }));
  // Sources are checked even while every thread is busy.
  const blockers = await occupyWorker();
  const { id: programId } = await saveProgram(api, 'Fleeting', marked(KITER, 'fleeting'));
  const submit = async (kind: string, input: object) =>
    `/v1/${kind}/${(await api.post(`/v1/${kind}`, input)).id}`;
  const [queued, retried] = [
    await submit('matches', duel({ programId })),
    await submit('matches', duel({ programId })),
  ];
  const game = { battleBots: { entrants: [{ programId }, {}] } };
  const resumed = await submit('tournaments', { format: 'ROUND_ROBIN', game });
  await api.post(`${retried}/cancel`);
  await api.post(`${resumed}/pause`);
  expect((await api.send('GET', `${queued}/program-log?side=HOME`)).body.code).toBe('WRONG_STATUS');

  await api.patch(`/v1/programs/${programId}`, IDLE);
  await api.delete(`/v1/programs/${programId}`);
  await deployment.stop('SIGKILL');
  for (const id of blockers) await deployment.database.sql(`DELETE FROM runs WHERE id = '${id}'`);
  await deployment.start();
  await api.post(`${retried}/retry`);
  await api.post(`${resumed}/resume`);

  expect((await completed(queued)).result).toEqual(expected.result);
  expect((await completed(retried)).result).toEqual(expected.result);
  expect((await completed(resumed)).entrants[0].program).toMatchObject({ revision: 1 });
});

test('cancelling a match stops its program, and frees the thread', async () => {
  const { api, database } = deployment;
  const blockers = await occupyWorker();
  const stalling = javascript(
    'function decide() { for (let i = 0; i < 1e5; i++); return { fire: false } }',
  );
  const { id } = await api.post('/v1/matches', duel({ program: stalling }, { program: stalling }));
  // With more fuel and time than the API would grant, it would outlast any test.
  const [{ spec }] = await database.sql(`SELECT spec FROM runs WHERE id = '${id}'`);
  const endless = JSON.parse(spec);
  Object.assign(endless.config.rules, { matchFuel: 1e15, timeLimitSeconds: 1e7 });
  await database.sql(`UPDATE runs SET spec = '${JSON.stringify(endless)}' WHERE id = '${id}'`);
  for (const blocker of blockers) await api.post(`/v1/matches/${blocker}/cancel`);
  await eventually(async () => expect((await api.get(`/v1/matches/${id}`)).status).toBe('RUNNING'));
  expect((await api.get(`/v1/matches/${id}?wait=2`)).status).toBe('RUNNING');

  await api.post(`/v1/matches/${id}/cancel`);

  await api.play(duel({ program: KITER }));
  expect(await database.sql(`SELECT 1 FROM program_logs WHERE "runId" = '${id}'`)).toEqual([]);
});

test('retention lets a source go with its last run, unless a revision holds it', async () => {
  const { api, database } = deployment;
  const { id: programId, hash } = await saveProgram(api, 'Kept', IDLE);
  await api.play(duel({ programId }, { program: KITER }));

  await deployment.stop();
  await deployment.start({ RETENTION_DAYS: '0.00001' });

  await eventually(async () =>
    expect(await database.sql('SELECT hash FROM program_sources')).toEqual([{ hash }]),
  );
  expect(await database.sql('SELECT 1 FROM program_logs')).toEqual([]);
});
