import { SeededRandom } from '../../src/engine/random.js';
import { silentPlayer } from '../../src/engine/runner.js';
import { captureTheFlag } from '../../src/games/capture-the-flag/game.js';
import type { FlagConfig } from '../../src/games/capture-the-flag/rules/config.js';
import { configOf, veterans } from '../../src/games/capture-the-flag/rules/configs.fixture.js';
import type { Role } from '../../src/games/capture-the-flag/rules/roles.js';

const sixOf = (role: Role) => Array<Role>(6).fill(role);

function wins(config: FlagConfig, matches: number) {
  const play = silentPlayer(captureTheFlag, config);
  const count = { HOME: 0, AWAY: 0 };
  for (let match = 0; match < matches; match++) {
    const { winner } = play(new SeededRandom(`balance/${match}`)).outcome;
    if (winner) count[winner]++;
  }
  return count;
}

/** The score of the config's home team, which plays half of the matches as AWAY. */
function score(config: FlagConfig, matches: number): number {
  const first = wins(config, matches / 2);
  const second = wins({ ...config, home: config.away, away: config.home }, matches / 2);
  return 0.5 + (first.HOME - first.AWAY + second.AWAY - second.HOME) / (2 * matches);
}

test.each([
  { opponent: 'default team of 6', config: configOf(6, 6), matches: 60, least: 0.8 },
  { opponent: 'default team of 24', config: configOf(24, 24), matches: 20, least: 0.8 },
  { opponent: 'six Catchers', config: configOf(6, sixOf('CATCHER')), matches: 40, least: 0.6 },
])("VETERAN scores at least $least against CLASSIC's $opponent", ({ config, matches, least }) => {
  const home = { ...config.home, playbook: 'VETERAN' } as const;

  expect(score({ ...config, home }, matches)).toBeGreaterThanOrEqual(least);
});

test('HOME takes 47 to 53% of 1,200 mirror matches of 6, and 80% end in a capture', () => {
  const { HOME, AWAY } = wins(veterans(configOf(6, 6)), 1200);

  expect(HOME / (HOME + AWAY)).toBeGreaterThanOrEqual(0.47);
  expect(HOME / (HOME + AWAY)).toBeLessThanOrEqual(0.53);
  expect(HOME + AWAY).toBeGreaterThanOrEqual(0.8 * 1200);
}, 180_000);

test('80% of mirror matches of 24 end in a capture', () => {
  const { HOME, AWAY } = wins(veterans(configOf(24, 24)), 15);

  expect(HOME + AWAY).toBeGreaterThanOrEqual(0.8 * 15);
}, 180_000);

// The nearer a role comes to the limit, the more matches it takes to tell.
test.each<[Role, number]>([
  ['CATCHER', 300],
  ['INTERCEPTOR', 80],
  ['DEFENDER', 40],
  ['RESCUER', 20],
  ['RAIDER', 20],
  ['FLANKER', 20],
  ['SCOUT', 20],
])(
  'a team of %s alone scores at most 0.6 in %i matches against the default mix',
  (role, matches) => {
    expect(score(veterans(configOf(sixOf(role), 6)), matches)).toBeLessThanOrEqual(0.6);
  },
  180_000,
);
