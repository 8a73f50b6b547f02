import type { Trait } from '../../engine/build-space.js';
import { chassisOf, weaponOf } from '../../games/battle-bots/rules/build.js';
import { buildOf, space } from '../../games/battle-bots/rules/space.js';
import { mixes } from './mega-bot-mixes.js';

test('mixes keep to the budget, leave no points unspent, and come best first', () => {
  const bots = space({ maxPoints: 6 });
  const parents = [
    buildOf({
      tactic: 'HOLD',
      chassis: chassisOf({ health: 7, radius: 1 }),
      weapon: weaponOf(),
    }),
    buildOf({ tactic: 'KITE', chassis: chassisOf(), weapon: weaponOf({ damage: 7 }) }),
  ];
  const worth: Record<string, number> = {
    'health 7': 0.6,
    'damage 7': 0.7,
    'tactic HOLD': 1,
    'radius 1': 1,
  };

  expect(mixes(bots, parents, ({ name }: Trait) => worth[name] ?? 0).map(bots.lineupOf)).toEqual([
    { tactic: 'HOLD', chassis: { health: 1, radius: 1 }, weapon: weaponOf({ damage: 7 }) },
    { tactic: 'HOLD', chassis: { health: 7, radius: 1 }, weapon: weaponOf() },
  ]);
});
