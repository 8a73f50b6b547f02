import fc from 'fast-check';
import { directionOf, headingOf, turnBetween, wholeHeadingOf } from './angles.js';
import { distanceToSegment, isWithin, roundTo } from './geometry.js';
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
