import fc from 'fast-check';
import { distance } from '../../../engine/geometry.js';
import { SeededRandom } from '../../../engine/random.js';
import { scripted, tickPlayer } from '../../../engine/ticks.fixture.js';
import { battleBots } from '../game.js';
import { bot, configOf } from './configs.fixture.js';
import { faceOff, NO_HITS, play, point } from './duel.fixture.js';
import type { Duel, Sight } from './state.js';
import { TACTIC_NAMES } from './tactics.js';

const still = bot('HOLD');
const entities = (duel: Duel) => battleBots.view(duel).entities;

function flatOut(drive: number) {
  return scripted(({ bearing }: Sight) => ({ face: { ...bearing }, drive, fire: true }));
}

test('a start distance puts the bots face to face, edge to edge', () => {
  expect(entities(faceOff(bot('HOLD', { radius: 1 }), still, 5))).toMatchObject([
    { x: 12, y: 15, heading: 0 },
    { x: 18.5, y: 15, heading: 180 },
  ]);
});

test('without one, the seed gives places and headings', () => {
  const [one, other] = ['a', 'b'].map(
    (seed) => entities(battleBots.setup(configOf(still, still), new SeededRandom(seed)))[0]!,
  );

  for (const key of ['x', 'y', 'heading'] as const) expect(one![key]).not.toBe(other![key]);
});

test.each([
  [99, 2],
  [-99, -1],
])('a wish to drive %d is granted as %d a second', (wish, moved) => {
  const duel = faceOff(still, still, 10);
  play(duel, 10, NO_HITS, { HOME: flatOut(wish) });

  expect(duel.home.self.x).toBeCloseTo(9.5 + moved);
});

test.each([
  [120, 30],
  [240, 330],
])('a bot turns the shorter way at 180° a second: from %d°', (from, to) => {
  const duel = faceOff(still, still, 10);
  point(duel.home.self, from);
  play(duel, 5);

  expect(entities(duel)[0]).toMatchObject({ heading: to });
});

test('a wall stops a bot', () => {
  const duel = faceOff(still, still, 10);
  play(duel, 200, NO_HITS, { HOME: flatOut(-1) });

  expect(entities(duel)[0]).toMatchObject({ x: 0.5, y: 15 });
});

test('bots that ram each other stop short, and neither gains ground', () => {
  const duel = faceOff(still, still, 2.1);
  play(duel, 30, NO_HITS, { HOME: flatOut(1), AWAY: flatOut(1) });

  expect(entities(duel)).toMatchObject([{ x: 14.45 }, { x: 15.55 }]);
});

test('under any rules, bots never overlap, leave the arena or break the speed limit', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const numbers = fc.record({
    radius: between(0.25, 1),
    range: fc.integer({ min: 1, max: 15 }),
    rechargeSeconds: fc.integer({ min: 1, max: 9 }),
  });
  const design = fc.tuple(fc.constantFrom(...TACTIC_NAMES), numbers).map((parts) => bot(...parts));
  const rules = fc.record({
    arenaSize: between(10, 40),
    forwardSpeed: between(0.1, 5),
    reverseSpeed: between(0, 5),
    turnDegreesPerSecond: between(10, 720),
    aimToleranceDegrees: between(1, 90),
  });
  const property = fc.property(design, design, rules, fc.string(), (home, away, chosen, seed) => {
    const duel = battleBots.setup(configOf(home, away, chosen), new SeededRandom(seed));
    const bots = [duel.home.self, duel.away.self] as const;
    const playTick = tickPlayer(battleBots, duel);
    for (let tick = 0; tick < 400; tick++) {
      playTick(NO_HITS);
      const isLawful = bots.every(
        ({ x, y, radius, drive }) =>
          Math.min(x, y) >= radius &&
          Math.max(x, y) <= chosen.arenaSize - radius &&
          drive <= chosen.forwardSpeed / 10 + 1e-6 &&
          -drive <= chosen.reverseSpeed / 10 + 1e-6,
      );
      if (!isLawful || distance(...bots) < bots[0].radius + bots[1].radius - 1e-9) return false;
    }
    return true;
  });

  fc.assert(property, { seed: 1, numRuns: 150 });
});
