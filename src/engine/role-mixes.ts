import { Baskets } from './baskets.js';
import {
  describeCounts,
  spellOut,
  type Build,
  type BuildSpace,
  type SearchSupport,
} from './build-space.js';
import { integer } from './input/fields.js';
import { pick } from './random.js';

/** The search of a game whose builds are mixes of roles. Its scope is the size, with the rules. */
export function roleSearch<Rules extends object, Lineup extends { players: unknown[] }>(
  defaultTrials: number,
  { usual, max }: { usual: number; max: number },
  space: (scope: Rules & { size: number }) => BuildSpace<Lineup>,
): SearchSupport<Rules & { size: number }, { size?: number }, Rules, Lineup> {
  const description = `The players in a team. Left out, as many as the first opponent has, or ${usual}.`;
  return {
    defaultTrials,
    fields: { size: integer(description, { optional: true, min: 1, max }) },
    faultPath: 'size',
    scope: ({ size }, rules, [opponent]) => ({
      ...rules,
      size: size ?? Math.max(1, opponent?.players.length ?? usual),
    }),
    space,
  };
}

/** Every way to fill a team of this size with these roles. `lineupOf` must give a side in place. */
export function roleMixes<Role extends string, Lineup extends object>(
  roles: readonly Role[],
  size: number,
  lineupOf: (roles: Role[]) => Lineup,
): BuildSpace<Lineup> {
  const baskets = new Baskets(
    roles.map(() => 1),
    size,
    size,
  );
  const kinds = [...roles.keys()];
  const names = roles.map((role) => role.charAt(0) + role.slice(1).toLowerCase());
  const rolesOf = (mix: Build): Role[] => spellOut(roles, mix);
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
    lineupOf: (mix) => lineupOf(rolesOf(mix)),
    entrantOf: (mix) => JSON.parse(JSON.stringify(lineupOf(rolesOf(mix)), withoutNulls)) as object,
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
