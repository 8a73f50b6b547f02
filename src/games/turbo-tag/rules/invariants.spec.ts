import fc from 'fast-check';
import { SeededRandom } from '../../../engine/random.js';
import { tickPlayer } from '../../../engine/ticks.fixture.js';
import { turboTag } from '../game.js';
import type { RoleName } from './config.js';
import { configOf } from './configs.fixture.js';
import { Referee } from './referee.fixture.js';
import { ROLES } from './roles.js';
import { bandsOfTeam } from './roster.js';
import { TURBO_TAG_RULES } from './rules.js';

it.each([
  [5, 5],
  [6, 9],
  [8, 7],
])('a referee who reads only the events agrees with a full match of %i v %i', (HOME, AWAY) => {
  const random = new SeededRandom('referee');
  const match = turboTag.setup(configOf(HOME, AWAY), random);
  const referee = new Referee({ HOME, AWAY });
  const playTick = tickPlayer(turboTag, match);
  while (!turboTag.outcome(match)) {
    playTick(random, (event) => referee.watch(event, match.tick));
  }

  const { homeScore, awayScore, entities } = turboTag.view(match);
  expect(referee.objections).toEqual([]);
  expect(referee.score).toEqual({ HOME: homeScore, AWAY: awayScore });
  for (const { id, stats } of entities.filter(({ kind }) => kind === 'player')) {
    expect(referee.bands.get(id)).toEqual({ HOME: stats[0]!.value, AWAY: stats[1]!.value });
  }
  for (const { side, stats } of entities.filter(({ kind }) => kind === 'goal')) {
    expect(sum(stats.map(({ value }) => value))).toBe(referee.score[side!]);
  }
});

const attribute = fc.integer({ min: 1, max: 10 });
const role = fc.constantFrom(...(Object.keys(ROLES) as RoleName[]));
const team = fc.array(
  fc.record({ role, speed: attribute, agility: attribute, throwing: attribute }),
  {
    minLength: 1,
    maxLength: 9,
  },
);
const extremes = Object.entries(TURBO_TAG_RULES).map(
  ([name, rule]) => [name, fc.constantFrom(rule.min, rule.default, rule.max)] as const,
);
const anyRules = fc.record(Object.fromEntries(extremes));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

it('conserves bands, keeps all on the field and shows one holder, under any teams and rules', () => {
  const property = fc.property(team, team, anyRules, fc.string(), (home, away, given, seed) => {
    const config = configOf(home, away, { ...given, halfSeconds: 30, teamBands: 100 });
    const { rules } = config;
    const dealt = [bandsOfTeam(home.length, rules), bandsOfTeam(away.length, rules)];
    const random = new SeededRandom(seed);
    const match = turboTag.setup(config, random);
    const playTick = tickPlayer(turboTag, match);
    while (!turboTag.outcome(match)) {
      playTick(random);
      const { entities } = turboTag.view(match);
      const players = entities.filter(({ kind }) => kind === 'player');
      const total = (stat: number) => sum(players.map(({ stats }) => stats[stat]!.value));
      const isSound =
        total(0) === dealt[0] &&
        total(1) === dealt[1] &&
        total(2) === (entities.at(-3)!.activity === 'held' ? 1 : 0) &&
        players.every(({ stats }) => stats.every(({ value }) => value >= 0)) &&
        entities.every(
          ({ x, y }) => x >= 0 && x <= rules.fieldLength && y >= 0 && y <= rules.fieldWidth,
        );
      if (!isSound) return false;
    }
    return true;
  });
  expect(fc.check(property, { seed: 1, numRuns: 60 }).counterexample).toBeNull();
});
