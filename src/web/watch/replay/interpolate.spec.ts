import { interpolate } from './interpolate.js';

const frame = (tick: number, ...entities: object[]): any => ({
  tick,
  homeScore: tick,
  entities: entities.map((fields) => ({ id: 'a', x: 0, y: 0, heading: 0, ...fields })),
});

test("moves each entity part of the way, and keeps the earlier frame's other facts", () => {
  const before = frame(4, { x: 2, y: 10, activity: 'aiming' }, { id: 'b', x: 8 });
  const after = frame(5, { id: 'b', x: 0 }, { x: 6, y: 2, activity: 'firing' });

  expect(interpolate(before, after, 0.25)).toEqual(
    frame(4, { x: 3, y: 8, activity: 'aiming' }, { id: 'b', x: 6 }),
  );
  expect(interpolate(before, after, 0)).toEqual(before);
});

test.each([
  [10, 50, 30],
  [350, 10, 0],
  [10, 350, 0],
  [-170, 170, 180],
  [100, 300, 20],
])('turns from %i° to %i° by way of %i°', (from, to, halfway) => {
  const { entities } = interpolate(frame(0, { heading: from }), frame(1, { heading: to }), 0.5);

  expect((entities[0]!.heading + 360) % 360).toBe(halfway);
});

test('leaves in place an entity that teleports or vanishes', () => {
  const before = frame(0, { x: 1 }, { id: 'b', x: 2 }, { id: 'c', x: 3 });
  const after = frame(1, { x: 101, heading: 90 }, { id: 'b', x: 102 });

  expect(interpolate(before, after, 0.5, ['a'])).toEqual(
    frame(0, { x: 1 }, { id: 'b', x: 52 }, { id: 'c', x: 3 }),
  );
});
