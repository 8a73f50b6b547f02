import type { Pricing } from '../../engine/build-space.js';
import type { Given } from '../../engine/input/fields.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { space, type TeamScope } from './rules/space.js';
import { MAX_POOL_SIZE, type RPG_RULES } from './terms.js';

export const pricing: Pricing<TeamScope, Given<typeof RPG_RULES>> = {
  // A match's own default buys two members at most, which is too few to tell prices apart.
  budget: { rule: 'gold', usual: 1200 },
  waresRule: 'classes',

  waresOf: ({ pool }) => pool.map(({ key, name, cost }) => ({ key, name, cost })),

  market(scope, costs, gold) {
    const pool = scope.pool.map((one, place) => ({ ...one, cost: costs[place]! }));
    const market = space({ ...scope, pool, gold });
    return market.size > 0 ? market : null;
  },

  withCosts(rules, wares) {
    const given = rules.classOverrides ?? [];
    const isSame = (name: string, key: string): boolean => name.toUpperCase() === key.toUpperCase();
    const classOverrides = [
      ...wares.map(({ key, cost }) => ({
        ...given.find((override) => isSame(override.class, key)),
        class: key,
        cost,
      })),
      ...given.filter((override) => !wares.some(({ key }) => isSame(override.class, key))),
    ];
    if (classOverrides.length > MAX_POOL_SIZE) {
      throw InvalidInput.at(
        'rules.classOverrides',
        `With a cost for each class there would be ${classOverrides.length} overrides, and rules take ${MAX_POOL_SIZE}. Leave out those of classes that are not in the pool.`,
      );
    }
    return { ...rules, classOverrides };
  },
};
