import type { Entity, Stat, View } from '../../../engine/frame.js';
import type { SceneEntity, Scenery } from '../../../engine/scene.js';
import { entrantId, sideKey, SIDES, type Side } from '../../../engine/side.js';
import type { AbilityName } from './abilities/ability.js';
import type { RpgConfig } from './config.js';
import { CHARACTER_RADIUS, layOut, type Layout } from './layout.js';
import { idOf, type Activity, type Battle, type Character, type Party } from './state.js';

const KIND = 'character';

// No one moves, and laying a battle out again for each frame would cost more than playing it.
const layouts = new WeakMap<Battle, Layout>();

export function scenery(config: RpgConfig, battle: Battle): Scenery {
  const { width, height, rows } = layOut(battle);
  const entities = SIDES.flatMap((side) =>
    config[sideKey(side)].members.map((member, index): SceneEntity => ({
      id: entrantId(side, index),
      kind: KIND,
      side,
      name: member.name ?? member.class.name,
      role: member.class.name,
      radius: CHARACTER_RADIUS,
    })),
  );
  const shapes = config.rules.formation ? rows : [];
  return { width, height, unit: 'm', tickSeconds: 1, entities, shapes };
}

export function score(battle: Battle, side: Side): number {
  // An experiment asks after every battle, and `sideKey` and `reduce` are measurably slower.
  const { members } = side === 'HOME' ? battle.home : battle.away;
  let healthLeft = 0;
  for (let place = 0; place < members.length; place++) healthLeft += members[place]!.health;
  return healthLeft;
}

export function view(battle: Battle): View {
  const { home, away } = battle;
  const layout = layouts.get(battle) ?? layOut(battle);
  layouts.set(battle, layout);
  return {
    homeScore: score(battle, 'HOME'),
    awayScore: score(battle, 'AWAY'),
    entities: [
      ...entitiesOf(battle, home, away, layout),
      ...entitiesOf(battle, away, home, layout),
    ],
  };
}

/** Which stats a member shows depends on abilities alone, so the list never changes. */
function entitiesOf(battle: Battle, party: Party, enemies: Party, layout: Layout): Entity[] {
  const facesPoison = enemies.members.some((enemy) => has(enemy, 'POISON'));
  const hasSinger = party.members.some((member) => has(member, 'SING'));
  return party.members.map((member) => {
    const { side, design, health, strength, mana, dosesLeft } = member;
    const stats: Stat[] = [{ name: 'health', value: health, max: design.health }];
    if (has(member, 'STRIKE') || has(member, 'SHOOT')) {
      stats.push({ name: 'strength', value: strength, max: null });
    }
    if (has(member, 'SPELL')) stats.push({ name: 'mana', value: mana, max: design.mana });
    if (facesPoison)
      stats.push({ name: 'poison', value: dosesLeft, max: battle.rules.poisonActions });
    if (hasSinger)
      stats.push({ name: 'song', value: party.inspired && health > 0 ? 1 : 0, max: 1 });

    const { x, y } = layout.places.get(member)!;
    const heading = side === 'HOME' ? 0 : 180;
    const activity = activityOf(battle, member);
    return { id: idOf(member), kind: KIND, side, x, y, heading, activity, stats };
  });
}

function activityOf(battle: Battle, character: Character): Activity {
  if (character.health === 0) return 'dead';
  return character === battle.actor ? battle.activity : 'idle';
}

function has(character: Character, ability: AbilityName): boolean {
  return character.design.abilities.includes(ability);
}
