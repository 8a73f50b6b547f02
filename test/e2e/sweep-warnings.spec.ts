import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const sweepOver = (name: string, stat: string) => ({
  ...{ seed: 's', trials: 100 },
  sweep: { path: `rules.classOverrides[0].${stat}`, values: [1, 900] },
  game: {
    rpg: {
      ...{ home: party('FIGHTER', 'FIGHTER'), away: party('MAGE') },
      rules: { classOverrides: [{ class: name }] },
    },
  },
});

test('a sweep over a class that no side has is warned of at submission', async () => {
  const { id, warnings } = await api.post('/v1/experiments', sweepOver('BARD', 'health'));

  expect(warnings).toEqual([expect.stringContaining('can change nothing')]);
  expect(await api.graphql(`{ experiment(id: "${id}") { warnings } }`)).toEqual({
    experiment: { warnings },
  });
});

test('a sweep over a stat that is never used is warned of with the result', async () => {
  const run = await api.post('/v1/experiments?wait=30', sweepOver('FIGHTER', 'intelligence'));

  expect(run.warnings).toEqual([expect.stringContaining('changed nothing')]);
});

test('so is a search over a class that its gold cannot buy', async () => {
  const { warnings } = await api.post('/v1/searches?wait=30', {
    ...{ seed: 's', top: 1, trials: 200 },
    sweep: { path: 'rules.classOverrides[0].health', values: [1, 900] },
    game: { rpg: { rules: { gold: 200, classOverrides: [{ class: 'ARCHMAGE' }] } } },
  });

  expect(warnings).toEqual([expect.stringContaining('changed nothing')]);
});

test('a sweep that matters, and a run with none, have no warning', async () => {
  const { sweep, ...plain } = sweepOver('FIGHTER', 'health');

  for (const input of [plain, { ...plain, sweep }]) {
    expect(await api.post('/v1/experiments?wait=30', input)).toMatchObject({
      status: 'COMPLETED',
      warnings: [],
    });
  }
});
