import type { Trait } from '../../../engine/build-space.js';
import { SeededRandom } from '../../../engine/random.js';
import { chassisOf, checkPoints, weaponOf } from './build.js';
import { space } from './space.js';

const bots = space({ maxPoints: 6 });

test('the space is every legal build with every tactic, and varying stays in it', () => {
  const random = new SeededRandom('bots');
  const varied = Array.from({ length: 500 }, () =>
    bots.squadOf(bots.vary(bots.draw(random), random)),
  );

  expect(bots.size).toBe(3 * 11_124);
  expect(varied.flatMap((bot) => checkPoints(bot))).toEqual([]);
});

test('mixes keep to the budget, leave no points unspent, and come best first', () => {
  const { blueprintOf, mixes } = bots.mixer!;
  const parents = [
    blueprintOf({
      tactic: 'HOLD',
      chassis: chassisOf({ health: 7, radius: 1 }),
      weapon: weaponOf(),
    }),
    blueprintOf({ tactic: 'KITE', chassis: chassisOf(), weapon: weaponOf({ damage: 7 }) }),
  ];
  const worth: Record<string, number> = {
    'health 7': 0.6,
    'damage 7': 0.7,
    'tactic HOLD': 1,
    'radius 1': 1,
  };

  expect(mixes(parents, ({ name }: Trait) => worth[name] ?? 0).map(bots.squadOf)).toEqual([
    { tactic: 'HOLD', chassis: { health: 1, radius: 1 }, weapon: weaponOf({ damage: 7 }) },
    { tactic: 'HOLD', chassis: { health: 7, radius: 1 }, weapon: weaponOf() },
  ]);
});
