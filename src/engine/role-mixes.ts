import { Baskets } from './baskets.js';
import { describeCounts, spellOut, type Blueprint, type BuildSpace } from './build-space.js';
import { pick } from './random.js';

/** Every way to fill a team of this size with these roles. `squadOf` must give a side in place. */
export function roleMixes<Role extends string, Squad extends object>(
  roles: readonly Role[],
  size: number,
  squadOf: (roles: Role[]) => Squad,
): BuildSpace<Squad> {
  const baskets = new Baskets(
    roles.map(() => 1),
    size,
    size,
  );
  const kinds = [...roles.keys()];
  const names = roles.map((role) => role.charAt(0) + role.slice(1).toLowerCase());
  const rolesOf = (mix: Blueprint): Role[] => spellOut(roles, mix);
  return {
    size: baskets.count(size, size),
    list: () => baskets.list(size, size),
    draw: (random) => baskets.draw(size, size, random),
    vary(mix, random) {
      const varied = [...mix];
      const from = pick(random, spellOut(kinds, mix));
      const moved = 1 + random.below(Math.ceil(mix[from]! / 2));
      varied[from]! -= moved;
      varied[pick(random, kinds)]! += moved;
      return varied;
    },
    squadOf: (mix) => squadOf(rolesOf(mix)),
    entrantOf: (mix) => JSON.parse(JSON.stringify(squadOf(rolesOf(mix)), withoutNulls)) as object,
    describe: (mix) => describeCounts(names, mix),
    traitsOf: (mix) =>
      kinds
        .filter((kind) => mix[kind]! > 0)
        .map((kind) => ({ parameter: 'role', value: roles[kind]!, name: names[kind]! })),
  };
}

function withoutNulls(_key: string, value: unknown): unknown {
  return value ?? undefined;
}
