import type { Names } from './game.js';
import type { Scene, SceneEntity } from './scene.js';
import { opponentOf, type Side } from './side.js';

/** An entity's name on the side where it starts, and on the other. */
interface Naming {
  startSide: Side | null;
  own: string;
  turned: string;
}

/** The names for a scene's play-by-play. No two entities, and no two sides, get the same one. */
export function namesOf(scene: Scene): Names {
  const sides = sideNames(scene);
  const entities = entityNames(scene.entities, sides);
  return {
    of(entityId, side) {
      const naming = entities.get(entityId);
      if (!naming) return entityId;
      return side && side !== naming.startSide ? naming.turned : naming.own;
    },
    side: (side) => sides[side],
    ability: (entityId, place) =>
      scene.entities.find(({ id }) => id === entityId)?.abilities?.[place] ?? 'an ability',
  };
}

function sideNames({ home, away }: Scene): Record<Side, string> {
  if (home.name !== away.name) return { HOME: home.name, AWAY: away.name };
  return { HOME: `${home.name} [home]`, AWAY: `${away.name} [away]` };
}

function entityNames(
  entities: readonly SceneEntity[],
  sides: Record<Side, string>,
): Map<string, Naming> {
  const groups = groupByName(entities);
  const taken = new Set(groups.keys());
  const names = new Map<string, Naming>();
  for (const [name, namesakes] of groups) {
    if (namesakes.length === 1) {
      const { id, side } = namesakes[0]!;
      names.set(id, { startSide: side, own: name, turned: name });
      continue;
    }
    for (const side of ['HOME', 'AWAY', null] as const) {
      const mates = namesakes.filter((entity) => entity.side === side);
      const isShared = side !== null && mates.length < namesakes.length;
      const label = labeller(name, isShared ? sides[side] : null);
      const turnedLabel = isShared
        ? labeller(name, `${sides[opponentOf(side)]}, from ${sides[side]}`)
        : label;
      let number = mates.length === 1 ? 0 : 1;
      for (const { id } of mates) {
        // A user may have called someone else "Fighter 2" already.
        while (taken.has(label(number)) || taken.has(turnedLabel(number))) number++;
        taken.add(label(number));
        names.set(id, { startSide: side, own: label(number), turned: turnedLabel(number) });
      }
    }
  }
  return names;
}

/** Makes "Fighter 2 (Reds)", leaving out a number of 0 and a side that is not needed. */
function labeller(name: string, sideName: string | null): (number: number) => string {
  const suffix = sideName === null ? '' : ` (${sideName})`;
  return (number) => (number === 0 ? name + suffix : `${name} ${number}${suffix}`);
}

function groupByName(entities: readonly SceneEntity[]): Map<string, SceneEntity[]> {
  const groups = new Map<string, SceneEntity[]>();
  for (const entity of entities) {
    const namesakes = groups.get(entity.name);
    if (namesakes) namesakes.push(entity);
    else groups.set(entity.name, [entity]);
  }
  return groups;
}
