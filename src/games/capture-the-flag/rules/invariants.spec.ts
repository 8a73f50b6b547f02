import fc from 'fast-check';
import { distance, TOLERANCE } from '../../../engine/geometry.js';
import { configOf } from './configs.fixture.js';
import { drill, seeds, Trial } from './match.fixture.js';
import { isOnField } from './movement.js';
import type { Player } from './state.js';

const options = fc.record({
  obstacles: fc.boolean(),
  obstaclesPerSide: fc.constantFrom(7, 20),
  visionRadius: fc.constantFrom(0, 40, 150),
  stamina: fc.boolean(),
  turncoats: fc.boolean(),
  timeLimitSeconds: fc.constant(100),
});

const WINDOW_TICKS = 50;
const TRAVELS = ['raiding', 'flanking', 'carrying', 'returning', 'searching'];
const errandOf = ({ status, activity }: Player) => (status === 'FREE' ? activity : status);

/** What is wrong with a match. A player is stuck if 5 s on one errand keep it within 10 units. */
function faultsOf(trial: Trial): string[] {
  const faults = new Set<string>();
  const markOf = (one: Player) => ({
    x: one.x,
    y: one.y,
    errand: errandOf(one),
    tick: trial.match.tick,
  });
  const marks = trial.match.players.map(markOf);
  trial.play(Infinity, ({ players, obstacles, rules, tick }) => {
    for (const player of players) {
      const mark = marks[player.index]!;
      if (!isOnField(player.x, player.y, rules)) faults.add(`${player.id} is off the field`);
      if (obstacles.some((one) => distance(one, player) < one.radius - TOLERANCE)) {
        faults.add(`${player.id} is in an obstacle`);
      }
      if (
        !isTravelling(player, trial) ||
        mark.errand !== errandOf(player) ||
        distance(mark, player) > 10
      ) {
        marks[player.index] = markOf(player);
      } else if (tick - mark.tick > WINDOW_TICKS) {
        faults.add(`${player.id} is stuck, ${mark.errand}, from tick ${mark.tick}`);
      }
    }
  });
  return [...faults, ...trial.of('OUT_OF_BOUNDS').map(({ type }) => type)];
}

/** A player that wants to move counts too, whatever it is doing. */
function isTravelling(player: Player, trial: Trial): boolean {
  const { dx = 0, dy = 0 } = trial.orderOf(player) ?? {};
  const isForced = player.forcedDetour !== null;
  return isForced || [...TRAVELS, 'ESCORTED'].includes(errandOf(player)) || dx !== 0 || dy !== 0;
}

test('with any options, no one leaves the field, enters an obstacle or sticks', () => {
  const size = fc.integer({ min: 6, max: 14 });
  fc.assert(
    fc.property(size, size, options, fc.nat(), (home, away, rules, seed) => {
      expect(faultsOf(new Trial(configOf(home, away, rules), String(seed)))).toEqual([]);
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});

test.each(['RAIDER', 'FLANKER'] as const)('a %s gets through the thickest wood', (role) => {
  for (const seed of seeds(25)) {
    const trial = drill([role], [], { obstacles: true, obstaclesPerSide: 20 }, seed).play(550);

    expect([seed, ...trial.types]).toEqual([seed, 'FLAG_TAKEN', 'FLAG_CAPTURED']);
  }
});
