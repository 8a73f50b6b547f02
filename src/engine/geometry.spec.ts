import fc from 'fast-check';
import { directionOf, headingOf, turnBetween, wholeHeadingOf } from './angles.js';
import { distanceToSegment, isWithin, nearestWhole, roundTo } from './geometry.js';
import { SeededRandom, shuffle } from './random.js';
import { ticksFor } from './ticks.js';

const SEEDED = { seed: 1, numRuns: 500 };
const degrees = fc.integer({ min: -720_000, max: 720_000 }).map((value) => value / 1000);

test('directions agree with the native functions', () => {
  fc.assert(
    fc.property(degrees, (angle) => {
      expect(directionOf(angle).x).toBeCloseTo(Math.cos((angle * Math.PI) / 180), 9);
      expect(directionOf(angle).y).toBeCloseTo(Math.sin((angle * Math.PI) / 180), 9);
    }),
    SEEDED,
  );
});

test('a heading undoes a direction', () => {
  fc.assert(
    fc.property(degrees, (angle) => {
      const { x, y } = directionOf(angle);
      const heading = headingOf(3 * x, 3 * y);
      expect(turnBetween(angle, heading)).toBeCloseTo(0, 7);
      expect(heading >= 0 && heading < 360).toBe(true);
    }),
    SEEDED,
  );
  expect([headingOf(0, 0), headingOf(0, 1), wholeHeadingOf(1000, -1)]).toEqual([0, 90, 0]);
});

test('a whole heading is the exact heading, rounded', () => {
  const vectors = Array.from({ length: 360_000 }, (_, step) => directionOf(step / 1000));
  const edges = [0, -0, 5e-324, -1e-200, 1e-17, -1e-17, 1, -1, 1e308, -1e308, Infinity, NaN];
  for (const x of edges) for (const y of edges) vectors.push({ x, y });
  const wrong = vectors.filter(
    ({ x, y }) => !Object.is(wholeHeadingOf(x, y), Math.round(headingOf(x, y)) % 360),
  );
  expect(wrong).toEqual([]);
});

test('the nearest whole number is that of Math.round, but never −0', () => {
  const sizes = [0, 0.49999999999999994, 0.5, 1.5, 2.5, 1e300, Infinity, NaN];
  sizes.push(2 ** 52 - 0.5, 2 ** 52 + 1, 2 ** 52 + 2, 2 ** 53 - 1);
  const values = sizes.flatMap((size) => [size, -size]);
  expect(values.map(nearestWhole)).toEqual(values.map((value) => Math.round(value) + 0));
});

test('reach is inclusive, and forgives rounding but no more', () => {
  expect(isWithin({ x: 0, y: 0 }, { x: 0.1 + 0.2, y: 0 }, 0.3)).toBe(true);
  expect(isWithin({ x: 0, y: 0 }, { x: 0.300001, y: 0 }, 0.3)).toBe(false);
});

test('the distance to a segment is to its nearest point', () => {
  const [start, end] = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
  ];
  expect(distanceToSegment(start, end, { x: 4, y: 3 })).toBe(3);
  expect(distanceToSegment(start, end, { x: 13, y: 4 })).toBe(5);
});

test('rounding gives no negative zero', () => {
  expect([roundTo(-0.01, 10), roundTo(1.26, 10)]).toEqual([0, 1.3]);
});

test('timers count whole ticks', () => {
  expect([0, 0.3, 0.7, 0.31].map((seconds) => ticksFor(seconds, 0.1))).toEqual([0, 3, 7, 4]);
});

test('a shuffle gives every order about equally often', () => {
  const random = new SeededRandom('shuffle');
  const counts = new Map<string, number>();
  for (let round = 0; round < 6000; round++) {
    const order = shuffle(random, ['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});
