import type { Entity, Stat, View } from '../../../engine/frame.js';
import type { SceneEntity, Scenery } from '../../../engine/scene.js';
import { entrantId, sideKey, SIDES, type Side } from '../../../engine/side.js';
import type { AbilityName } from './abilities/ability.js';
import type { RpgConfig } from './config.js';
import { effectGauges, type Gauge } from './custom/gauges.js';
import { usesStat } from './custom/design.js';
import { CHARACTER_RADIUS, layOut, type Layout, type Place } from './layout.js';
import { idOf, type Activity, type Battle, type Character, type Party } from './state.js';

const KIND = 'character';

/** All that the frames show of a member and that never changes, such as which stats it has. */
interface Figure {
  member: Character;
  party: Party;
  place: Place;
  usesStrength: boolean;
  spendsMana: boolean;
  facesPoison: boolean;
  hasSinger: boolean;
  /** Null in a battle without custom abilities. */
  gauges: Gauge[] | null;
}

interface Tableau {
  layout: Layout;
  figures: Figure[];
}

// No one moves, and laying a battle out again for each frame would cost more than playing it.
const tableaux = new WeakMap<Battle, Tableau>();

export function scenery(config: RpgConfig, battle: Battle): Scenery {
  const { width, height, rows } = tableauOf(battle).layout;
  const entities = SIDES.flatMap((side) =>
    config[sideKey(side)].members.map((member, index): SceneEntity => ({
      id: entrantId(side, index),
      kind: KIND,
      side,
      name: member.name ?? member.class.name,
      role: member.class.name,
      radius: CHARACTER_RADIUS,
      ...(member.class.customAbilities && {
        abilities: member.class.customAbilities.map(({ name }) => name),
      }),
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
  return {
    homeScore: score(battle, 'HOME'),
    awayScore: score(battle, 'AWAY'),
    entities: tableauOf(battle).figures.map((figure) => entityOf(battle, figure)),
  };
}

function tableauOf(battle: Battle): Tableau {
  let tableau = tableaux.get(battle);
  if (tableau === undefined) {
    const { home, away } = battle;
    const layout = layOut(battle);
    const figures = [
      ...figuresOf(battle, home, away, layout),
      ...figuresOf(battle, away, home, layout),
    ];
    tableau = { layout, figures };
    tableaux.set(battle, tableau);
  }
  return tableau;
}

function figuresOf(battle: Battle, party: Party, enemies: Party, { places }: Layout): Figure[] {
  const facesPoison = enemies.members.some((enemy) => has(enemy, 'POISON'));
  const hasSinger = party.members.some((member) => has(member, 'SING'));
  const gaugesOf = battle.hasCustomAbilities ? effectGauges(party, enemies) : () => null;
  return party.members.map((member) => ({
    member,
    party,
    place: places.get(member)!,
    usesStrength: usesStat(member.design, 'STRENGTH'),
    spendsMana:
      has(member, 'SPELL') ||
      (member.design.customAbilities ?? []).some(({ manaCost }) => manaCost > 0),
    facesPoison,
    hasSinger,
    gauges: gaugesOf(member),
  }));
}

function entityOf(battle: Battle, figure: Figure): Entity {
  const { member, place } = figure;
  return {
    id: idOf(member),
    kind: KIND,
    side: member.side,
    x: place.x,
    y: place.y,
    heading: member.side === 'HOME' ? 0 : 180,
    activity: activityOf(battle, member),
    stats: statsOf(battle, figure),
  };
}

function statsOf({ rules }: Battle, figure: Figure): Stat[] {
  const { design, health, strength, mana, dosesLeft } = figure.member;
  const stats: Stat[] = [{ name: 'health', value: health, max: design.health }];
  if (figure.usesStrength) stats.push({ name: 'strength', value: strength, max: null });
  if (figure.spendsMana) stats.push({ name: 'mana', value: mana, max: design.mana });
  if (figure.facesPoison)
    stats.push({ name: 'poison', value: dosesLeft, max: rules.poisonActions });
  if (figure.hasSinger) {
    stats.push({ name: 'song', value: figure.party.inspired && health > 0 ? 1 : 0, max: 1 });
  }
  if (figure.gauges) for (const gauge of figure.gauges) stats.push(gauge(figure.member));
  return stats;
}

function activityOf(battle: Battle, character: Character): Activity {
  if (character.health === 0) return 'dead';
  return character === battle.actor ? battle.activity : 'idle';
}

function has(character: Character, ability: AbilityName): boolean {
  return character.design.abilities.includes(ability);
}
