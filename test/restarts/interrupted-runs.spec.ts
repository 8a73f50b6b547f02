import { Deployment } from '../support/deployment.js';
import { party, rpgMatch } from '../support/rpg-inputs.js';
import { completed, runToEnd, underWay } from '../support/split-runs.js';
import { ON_POSTGRES } from '../support/test-database.js';

/** Each is a few seconds' work. */
const INPUTS = {
  experiments: rpgMatch(
    party('FIGHTER', 'FIGHTER', 'MAGE'),
    party('BERSERKER', 'MAGE'),
    undefined,
    {
      seed: 's',
      precision: 0.0005,
    },
  ),
  searches: {
    seed: 's',
    trials: 400_000,
    game: { rpg: { rules: { gold: 1200, formation: true } } },
  },
  tournaments: {
    format: 'ROUND_ROBIN',
    seed: 's',
    seeding: 'RANDOM',
    matchesPerPairing: 11,
    game: { rpg: { entrants: Array(8).fill({ random: true }) } },
  },
};
const EQUILIBRIUM = { ...INPUTS.searches, goal: 'EQUILIBRIUM', trials: 200_000 };
const MILLISECONDS = 300_000;

const deployment = new Deployment({ LEASE_SECONDS: '3' });
const { api } = deployment;
/** Each input's run on one thread, with no interruption. */
const whole: Record<string, any> = {};

beforeAll(async () => {
  await deployment.start({ WORKER_THREADS: '1' });
  for (const [resource, input] of Object.entries(INPUTS))
    whole[resource] = await runToEnd(deployment, resource, input);
  whole.equilibrium = await runToEnd(deployment, 'searches', EQUILIBRIUM);
  await killAndRestart();
}, MILLISECONDS);
afterAll(() => deployment.dispose());

/** On four threads, and on PostgreSQL with a second worker process. */
async function killAndRestart(): Promise<void> {
  await deployment.stop('SIGKILL');
  await Promise.all([
    deployment.start({ WORKER_THREADS: '4' }),
    ON_POSTGRES && deployment.startWorker(),
  ]);
}

/** Runs the input through a pause, a cancellation and a kill -9. */
async function runInterrupted(resource: keyof typeof INPUTS, input: object = INPUTS[resource]) {
  const path = `/v1/${resource}/${(await api.post(`/v1/${resource}`, input)).id}`;
  await underWay(deployment, path);
  const paused = await api.post(`${path}/pause`);
  expect(await api.get(`${path}?wait=0.5`)).toMatchObject({
    status: 'PAUSED',
    progress: paused.progress,
  });
  expect((await api.post(`${path}/resume`)).status).toBe('RUNNING');
  expect((await api.post(`${path}/cancel`)).status).toBe('CANCELLED');
  expect((await api.post(`${path}/retry`)).status).toBe('RUNNING');
  await killAndRestart();
  return completed(deployment, path);
}

describe('threads, workers, pauses and crashes change nothing', () => {
  test(
    'of an experiment',
    async () => {
      const { result } = await runInterrupted('experiments');

      expect(whole.experiments.result.precisionReached).toBe(true);
      expect(result).toEqual(whole.experiments.result);
      expect(await deployment.database.sql(`SELECT id FROM runs WHERE kind = 'part'`)).toEqual([]);
    },
    MILLISECONDS,
  );

  test(
    'of a search',
    async () => {
      expect((await runInterrupted('searches')).result).toEqual(whole.searches.result);
    },
    MILLISECONDS,
  );

  test(
    'of an equilibrium',
    async () => {
      const { result } = await runInterrupted('searches', EQUILIBRIUM);

      expect(result.equilibrium.mix).not.toEqual([]);
      expect(result).toEqual(whole.equilibrium.result);
    },
    MILLISECONDS,
  );

  test(
    'of a tournament',
    async () => {
      const { id, result } = await runInterrupted('tournaments');
      const pairingsOf = (run: string) => api.all(`/v1/tournaments/${run}/pairings`);

      expect(result).toEqual(whole.tournaments.result);
      expect(await pairingsOf(id)).toEqual(await pairingsOf(whole.tournaments.id));
      expect(await api.all(`/v1/matches?parentId=${id}`)).toHaveLength(308);
    },
    MILLISECONDS,
  );
});
