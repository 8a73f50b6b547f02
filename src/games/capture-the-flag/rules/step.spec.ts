import { distance } from '../../../engine/geometry.js';
import { captureTheFlag } from '../game.js';
import { configOf } from './configs.fixture.js';
import { drill, idlers, Trial } from './match.fixture.js';
import { EntityOutOfBoundsError, requireOnField } from './movement.js';
import { defaultRoster } from './rosters.js';
import { DEFAULT_FLAG_RULES, FLAG_NUMBER_RULES } from './rules.js';
import { outcome } from './step.js';

test('each team has a base with its flag, a jail, and players near the base', () => {
  const { home, away, obstacles } = drill(24, 24).match;

  expect(home).toMatchObject({ base: { x: 40, y: 200 }, jail: { x: 40, y: 400 }, flag: home.base });
  expect(away).toMatchObject({
    base: { x: 760, y: 400 },
    jail: { x: 760, y: 200 },
    flag: away.base,
  });
  expect(obstacles).toEqual([]);
  for (const { players, base } of [home, away]) {
    expect(players.filter((one) => Math.abs(distance(one, base) - 65) > 35)).toEqual([]);
  }
});

test('a default team has each of the five core roles', () => {
  expect(new Set(defaultRoster(6).map(({ role }) => role))).toEqual(
    new Set(['RAIDER', 'CATCHER', 'RESCUER', 'DEFENDER', 'INTERCEPTOR']),
  );
});

test('the flag within reach of the own base wins, and both at once is a draw', () => {
  const near = () => drill(idlers(1), idlers(1)).carry('home-0', 57, 200);

  expect(outcome(near().play(1).match)).toBeNull();
  expect(outcome(near().play(2).match)).toEqual({ winner: 'HOME', reason: 'FLAG_CAPTURED' });
  expect(outcome(near().carry('away-0', 743, 400).play(2).match)).toEqual({
    winner: null,
    reason: 'DOUBLE_CAPTURE',
  });
});

test('ten minutes without a capture is a draw', () => {
  const { match } = new Trial(configOf(0, 0)).play();

  expect([match.tick, outcome(match)]).toEqual([6000, { winner: null, reason: 'TIME_LIMIT' }]);
});

test('a move off the field raises an error, which is logged, and play goes on', () => {
  const trial = drill(['RUNAWAY'], []).put('home-0', 200, 6).play(9);

  expect(() => requireOnField('home-0', { x: 801, y: 0 }, DEFAULT_FLAG_RULES)).toThrow(
    EntityOutOfBoundsError,
  );
  expect(trial.events).toMatchObject([{ type: 'OUT_OF_BOUNDS', tick: 2, x: 200, y: 0 }]);
  expect([trial.player('home-0').y, trial.match.tick]).toEqual([0, 9]);
});

test.each([
  [30, 230],
  [0, 202],
])('with a guard radius of %d, a run at the own flag ends at y = %d', (guardRadius, y) => {
  const trial = drill(['RUNAWAY'], [], { guardRadius }).put('home-0', 40, 250).play(12);

  expect(trial.player('home-0').y).toBe(y);
});

test.each([
  [200, 300],
  [2, 2],
])('a player too near its flag at (%d, %d) walks out of the radius', (x, y) => {
  const trial = drill(idlers(1), []).put('home-0', x - 1, y - 1);
  const flag = Object.assign(trial.match.home.flag, { x, y });

  expect(distance(trial.play(1).player('home-0'), flag)).toBeLessThan(10);
  expect(distance(trial.play(15).player('home-0'), flag)).toBeGreaterThanOrEqual(30);
});

test('an obstacle stops a player who does not steer', () => {
  const trial = drill(['RUNAWAY'], [], { obstacles: true });
  const { x, y, radius } = trial.match.obstacles[0]!;

  expect(
    trial
      .put('home-0', x, y + radius + 9)
      .play(20)
      .player('home-0').y,
  ).toBe(y + radius + 1);
});

test.each([
  [true, true, [6, 2.4, 6]],
  [true, false, [4, 4, 4]],
  [false, true, [4, 4, 4]],
])('with stamina %s and sprinter %s, strides are %j', (stamina, sprinter, expected) => {
  const trial = drill([{ role: 'RAIDER', sprinter }], [], { stamina }).carry('home-0', 700, 200);
  const places = [700];
  trial.play(111, ({ players }) => places.push(players[0]!.x));

  const strides = [50, 110, 111].map((tick) => places[tick - 1]! - places[tick]!);
  expect(strides).toEqual(expected.map((stride) => expect.closeTo(stride)));
});

test('under limited vision, a catcher hunts only what its team sees', () => {
  const activityWith = (lookoutX: number) =>
    drill(['CATCHER', 'IDLE'], idlers(1), { visionRadius: 50 })
      .put('away-0', 350, 550)
      .put('home-1', lookoutX, 550)
      .play(1)
      .player('home-0').activity;

  expect([activityWith(299), activityWith(300)]).toEqual(['guarding', 'chasing']);
});

test.each([1e300, -1, NaN, Infinity])(
  'a config whose numbers are all %d stays bounded',
  (value) => {
    const numbers = Object.fromEntries(Object.keys(FLAG_NUMBER_RULES).map((name) => [name, value]));
    const config = configOf(6, 6, { ...numbers, obstacles: true });

    expect(new Trial(config).play(5).match.obstacles.length).toBeLessThanOrEqual(40);
    expect(captureTheFlag.tickLimit(config)).toBeLessThanOrEqual(18_000);
  },
);
