import { keyOf } from './build-space.js';
import { SeededRandom } from './random.js';
import { roleMixes } from './role-mixes.js';

const mixes = roleMixes(['A', 'B', 'C', 'D', 'E'], 5, (roles) => ({ roles, name: null }));

test('five roles fill five places in 126 ways, which are all that is drawn or varied', () => {
  const random = new SeededRandom('mixes');
  const drawn = Array.from({ length: 2000 }, () => mixes.draw(random));
  const listed = new Set(mixes.list().map(keyOf));

  expect([mixes.size, listed.size]).toEqual([126, 126]);
  expect(new Set(drawn.map(keyOf))).toEqual(listed);
  expect(new Set(drawn.map((mix) => keyOf(mixes.vary(mix, random))))).toEqual(listed);
});

test('a mix is a side with no empty fields', () => {
  expect(mixes.entrantOf([2, 0, 3, 0, 0])).toEqual({ roles: ['A', 'A', 'C', 'C', 'C'] });
});
