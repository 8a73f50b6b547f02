import { SeededRandom } from '../../../engine/random.js';
import { turboTag } from '../game.js';
import { alike, configOf } from './configs.fixture.js';
import { checkPlayers, drawPlayers, completePlayers } from './roster.js';
import { DEFAULT_TURBO_TAG_RULES as RULES } from './rules.js';

const random = new SeededRandom('roster');

it.each([
  [5, [7, 7, 7, 7, 7]],
  [6, [6, 6, 6, 5, 5, 5]],
  [7, [5, 5, 5, 4, 4, 4, 4]],
  [8, [4, 4, 4, 4, 4, 3, 3, 3]],
  [9, [3, 3, 3, 3, 3, 3, 3, 3, 3]],
])('deals a team of %i its bands evenly, earlier players first', (size, bands) => {
  const { away } = turboTag.setup(configOf(5, size), random);
  expect(away.players.map(({ ownBands }) => ownBands)).toEqual(bands);
  expect(checkPlayers(completePlayers(alike(size)), RULES)).toEqual([]);
});

it('refuses too few players, too few bands and overspent attributes', () => {
  expect(checkPlayers(completePlayers(alike(4)), RULES)).toEqual([
    { path: '', message: expect.stringContaining('at least 5') },
  ]);
  expect(checkPlayers(completePlayers(alike(9)), { ...RULES, teamBands: 16 })).toEqual([
    { path: '', message: expect.stringContaining('leave 8 for a team of 9') },
  ]);
  expect(checkPlayers(completePlayers([...alike(4), { speed: 6 }]), RULES)).toEqual([
    { path: 'players[4]', message: expect.stringContaining('make 16') },
  ]);
});

it.each([3, 15, 30])('draws legal teams of every size that spend a budget of %i', (budget) => {
  const rules = { ...RULES, attributeBudget: budget };
  const teams = Array.from({ length: 50 }, () => drawPlayers(rules, random));
  expect(teams.flatMap((team) => checkPlayers(team, rules))).toEqual([]);
  expect(new Set(teams.map((team) => team.length))).toEqual(new Set([5, 6, 7, 8, 9]));
  for (const { speed, agility, throwing } of teams.flat()) {
    expect(speed + agility + throwing).toBe(budget);
    expect(Math.max(speed, agility, throwing)).toBeLessThanOrEqual(10);
  }
});

it.each([1e12, NaN, -1, null])('will not set up a damaged config with halves of %p', (seconds) => {
  expect(() => turboTag.setup(configOf(5, 5, { halfSeconds: seconds! }), random)).toThrow(
    'halfSeconds',
  );
});

it.each([0, 10])('will not set up a damaged config with %i players', (size) => {
  expect(() => turboTag.setup(configOf(size, 5), random)).toThrow('1 to 9 players');
});
