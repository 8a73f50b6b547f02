import { eventually } from '../support/eventually.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd, underWay } from '../support/split-runs.js';

const server = useSharedServer();
const { api } = server;

const REFERENCE = rpgMatch(
  party('FIGHTER', 'FIGHTER', 'MAGE'),
  party('BERSERKER', 'MAGE'),
  undefined,
  { seed: 's' },
);
const run = async (input: object) => (await runToEnd(server, 'experiments', input)).result;

test('the reference match-up comes out at its exact value, on both APIs', async () => {
  const input = { ...REFERENCE, trials: 200_000, swapSides: false };
  const result = await run(input);
  const { submitExperiment } = await api.graphql(
    'mutation ($input: ExperimentInput!) { submitExperiment(input: $input, waitSeconds: 30) { result { homeWins } } }',
    { input },
  );

  expect(result).toMatchObject({
    trials: 200_000,
    draws: 0,
    awayWins: 200_000 - result.homeWins,
    sweep: null,
  });
  expect(result.homeWinRate.low).toBeLessThan(0.846155);
  expect(result.homeWinRate.high).toBeGreaterThan(0.846155);
  expect(result.homeWinRate.high - result.homeWinRate.low).toBeLessThan(0.0035);
  expect(submitExperiment.result.homeWins).toBe(result.homeWins);
});

test.each([
  ['rpg', { home: { random: true }, away: party('RANGER', 'FIGHTER', 'FIGHTER') }],
  ['battleBots', { home: { random: true }, away: { chassis: { health: 7 } } }],
  ['captureTheFlag', { home: { size: 6 }, away: { size: 7 } }],
  ['turboTag', { home: { size: 5 }, away: { size: 6 }, rules: { halfSeconds: 30 } }],
])("%s's examples are matches that play as they say", async (game, matchUp) => {
  const result = await run({ seed: 'x'.repeat(256), trials: 40, game: { [game]: matchUp } });
  const { typicalWin, upset, longest } = result.examples;
  const homeWon = async ({ input, swapped }: any) =>
    (await api.play(input)).result.winner === (swapped ? 'AWAY' : 'HOME');

  expect(result.homeWins + result.awayWins + result.draws).toBe(40);
  expect(await homeWon(typicalWin)).toBe(result.homeWins >= result.awayWins);
  expect(upset && (await homeWon(upset))).toBe(
    result.homeWins * result.awayWins === 0 ? null : result.homeWins < result.awayWins,
  );
  expect((await api.play(longest.input)).result.ticks).toBe(result.ticks.max);
});

test.each([
  ['rpg', { home: party('NECROMANCER', 'MAGE'), away: party('ASSASSIN', 'RANGER', 'BARD') }],
  ['battleBots', { home: { chassis: { health: 5 } }, away: { chassis: { health: 7 } } }],
  ['captureTheFlag', { home: { size: 6 }, away: { size: 7 } }],
  ['turboTag', { home: { size: 5 }, away: { size: 6 }, rules: { halfSeconds: 60 } }],
])("%s's statistics of one trial add up its entrants' in that match", async (game, matchUp) => {
  const input = { seed: 's', trials: 1, swapSides: false, game: { [game]: matchUp } };
  const { statistics, examples } = await run(input);
  const played = (await api.play(examples.longest.input)).result.statistics[game];
  const amountOf = (name: string, key: string) => {
    if (name === 'bonusPoints')
      return played[key].strippedBonusPoints + played[key].heldBandBonusPoints;
    const own = played.entrants.filter(({ id }: any) => id.startsWith(key));
    if (name === 'survivors') return own.filter(({ health }: any) => health > 0).length;
    const field = name === 'damage' ? 'damageDealt' : name;
    return own.reduce((sum: number, entrant: any) => sum + entrant[field], 0);
  };

  expect(statistics.length).toBeGreaterThanOrEqual(3);
  for (const { name, home, away } of statistics) {
    expect([name, home.estimate, away.estimate]).toEqual([
      name,
      amountOf(name, 'home'),
      amountOf(name, 'away'),
    ]);
  }
});

test('saved teams are named and found, and their records stay', async () => {
  const { id } = await api.post('/v1/teams', rpgTeam('Choir', party('BARD')));
  const experiment = await runToEnd(server, 'experiments', {
    ...rpgMatch({ id }, party('BARD'), { maxActions: 9 }),
    trials: 10,
  });

  expect(experiment).toMatchObject({
    home: { id, name: 'Choir' },
    result: { draws: 10, timeLimits: 10 },
  });
  expect(await api.all(`/v1/experiments?entrant=${id}`)).toEqual([experiment]);
  expect((await api.get(`/v1/teams/${id}`)).record.played).toBe(0);
});

test('a sweep answers for each value as an experiment of its own would', async () => {
  const withHealth = (health?: number) => ({
    ...rpgMatch(party('MAGE'), party('BERSERKER'), { classOverrides: [{ class: 'MAGE', health }] }),
    seed: 's',
  });
  const sweep = { path: 'rules.classOverrides[0].health', values: [100, 2000] };

  const result = await run({ ...withHealth(), sweep });

  const { sweep: none, ...alone } = await run(withHealth(100));
  expect(result.sweep[0]).toEqual({ value: 100, result: alone });
  expect(result.sweep.map((point: any) => point.result.homeWinRate.estimate)).toEqual([0, 1]);
});

test.each([
  [{ trials: 5 }, 'trials', /even/],
  [{ precision: 0 }, 'precision', /from 0.0001/],
  [
    { sweep: { path: 'rules.mana', values: [1] } },
    'sweep.path',
    /unknown field "mana".*spellManaCost/,
  ],
  [{ sweep: { path: '__proto__.x', values: [1] } }, 'sweep.path', /unknown field/],
  [
    { sweep: { path: 'home.members[9].row', values: ['BACK'] } },
    'sweep.path',
    /an item that the list has/,
  ],
  [{ sweep: { path: 'rules', values: [1] } }, 'sweep.path', /single number/],
  [
    { sweep: { path: 'rules.gold', values: [400, 0] } },
    'sweep.values[1]',
    /^game.rpg.rules.gold: Must be a whole number/,
  ],
  [{ sweep: { path: 'rules.gold', values: [{}] } }, 'sweep.values', /Only a number/],
  [
    { trials: 1e9, game: { turboTag: { home: { size: 5 }, away: { size: 5 } } } },
    'trials',
    /limit for one run/,
  ],
])('%j is refused', async (changes, path, message) => {
  const { status, body } = await api.send('POST', '/v1/experiments', { ...REFERENCE, ...changes });

  expect(status).toBe(400);
  expect(body.errors).toEqual([{ path, message: expect.stringMatching(message) }]);
});

test('a match overtakes the parts of a long experiment, and deleting that leaves nothing', async () => {
  const { id } = await api.post('/v1/experiments', { ...REFERENCE, trials: 200_000_000 });
  await underWay(server, `/v1/experiments/${id}`);
  const queuedParts = async () =>
    Number(
      (
        await server.database.sql(
          `SELECT count(*) AS n FROM runs WHERE kind = 'part' AND status = 'QUEUED'`,
        )
      )[0].n,
    );
  // Between two phases no part waits.
  const before = await eventually(async () => {
    const count = await queuedParts();
    expect(count).toBeGreaterThan(64);
    return count;
  });

  await api.play(DEMO_MATCH);

  expect(before - (await queuedParts())).toBeLessThan(32);
  await api.delete(`/v1/experiments/${id}`);
  expect(await queuedParts()).toBe(0);
});
