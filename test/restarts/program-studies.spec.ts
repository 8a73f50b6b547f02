import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { completed, runToEnd, underWay } from '../support/split-runs.js';
import { duel, javascript, MARKER, WANDERER } from '../support/study-programs.js';

const deployment = useDeployment({ WORKER_THREADS: '1' });
const { api } = deployment;

const FLAKY = javascript(`const isDoomed = Math.random() < 0.1;
function decide(sight) { while (isDoomed && sight.tick > 3); }`);
const rules = { decisionFuel: 5_000_000 };
const EXPERIMENT = {
  seed: 's',
  trials: 400,
  game: { battleBots: { home: { program: WANDERER }, away: { program: FLAKY }, rules } },
};
const SEARCH = {
  seed: 's',
  top: 2,
  trials: 300,
  game: { rpg: { opponents: [{ members: [{ class: 'MAGE' }], program: FLAKY }], rules } },
};

async function restart(settings: Record<string, string>) {
  await deployment.stop();
  await deployment.start(settings);
}

test('studies with programs find the same on 1 and 4 threads, and across a pause', async () => {
  const alone = await runToEnd(deployment, 'experiments', EXPERIMENT);
  const searched = await runToEnd(deployment, 'searches', SEARCH);
  const path = `/v1/experiments/${(await api.post('/v1/experiments', EXPERIMENT)).id}`;
  await underWay(deployment, path);
  await api.post(`${path}/pause`);
  const stored = await deployment.database.sql('SELECT spec, state, output FROM runs');
  await restart({ WORKER_THREADS: '4' });
  await api.post(`${path}/resume`);

  expect(alone.result.forfeits).toMatchObject([{ entrant: 'away', cause: 'OUT_OF_FUEL' }]);
  expect(JSON.stringify(stored)).not.toContain(MARKER);
  expect((await completed(deployment, path)).result).toEqual(alone.result);
  expect((await runToEnd(deployment, 'searches', SEARCH)).result).toEqual(searched.result);
}, 120_000);

test('a program that is cheap in the sample and dear later is stopped at the limit', async () => {
  await restart({ MAX_RUN_WORK: '10000000' });
  // The sample is one match, with the sides as they were given.
  const sly = javascript('function decide(s) { while (s.side === "AWAY"); }');

  const { id } = await api.post('/v1/experiments', duel({ program: sly }, {}, { trials: 40 }));

  await eventually(async () =>
    expect(await api.get(`/v1/experiments/${id}?wait=30`)).toMatchObject({
      status: 'FAILED',
      error: { code: 'TOO_MUCH_WORK', message: expect.stringMatching(/rules.matchFuel/) },
    }),
  );
  const few = await runToEnd(deployment, 'experiments', duel({ program: sly }, {}, { trials: 4 }));
  expect(few.result.homeForfeits).toBe(2);
}, 120_000);
