import { pick, type Random } from '../../../../engine/random.js';
import type { RpgEmit } from '../events.js';
import { idOf, type Activity, type Turn } from '../state.js';
import { livingEnemies } from '../targets.js';
import { ABILITY_NAMES, type Ability, type AbilityName, type Action, type Kit } from './ability.js';
import { poison } from './poison.js';
import { castOrMeditate, checkCaster, kaboom, raiseDead, spellTargets } from './spells.js';
import { checkStrength, goBerserk, shoot, strike, strikeTargets } from './weapons.js';

/** The song belongs to the team, and so outlives its singer. */
function sing({ actor, allies }: Turn, _random: Random, emit?: RpgEmit): Activity {
  allies.inspired = true;
  emit?.({ type: 'SONG', actor: idOf(actor), side: actor.side });
  return 'singing';
}

export const ABILITIES: Readonly<Record<AbilityName, Ability>> = {
  STRIKE: {
    description:
      'Action: hits a random enemy for its strength. In formation it hits only from the front ' +
      "of its own team at the enemy's front, and waits if it stands further back.",
    act: strike,
    targets: strikeTargets,
    checkStats: checkStrength,
  },
  SHOOT: {
    description: 'Action: hits a random enemy for its strength, from any row at any row.',
    act: shoot,
    targets: livingEnemies,
    checkStats: checkStrength,
  },
  SPELL: {
    description:
      'Action: spends mana to hit a random enemy in any row for its intelligence. With too ' +
      'little mana it meditates instead.',
    act: castOrMeditate,
    targets: spellTargets,
    checkStats: checkCaster,
  },
  POISON: {
    description:
      'Action: poisons a random enemy in any row, who then loses a share of its maximum health ' +
      'after each of its next few actions.',
    act: poison,
    targets: livingEnemies,
  },
  SING: {
    description: "Action: multiplies the effect of its team's next action. Songs do not stack.",
    act: sing,
  },
  BERSERK: {
    description: 'Modifies STRIKE and SHOOT: its strength is multiplied while its health is low.',
    modifies: ['STRIKE', 'SHOOT'],
    onHealthChange: goBerserk,
  },
  KABOOM: {
    description:
      "Modifies SPELL: as its team's only living member, it hits every living enemy for a " +
      'multiple of its intelligence. This comes before RAISE_DEAD.',
    modifies: ['SPELL'],
    specialSpell: kaboom,
  },
  RAISE_DEAD: {
    description:
      'Modifies SPELL: while a team-mate is dead, its spell brings a random one back with a ' +
      'share of its maximum health.',
    modifies: ['SPELL'],
    specialSpell: raiseDead,
  },
};

/** The abilities that take a turn, and do not just modify another. */
export const ACTION_NAMES = ABILITY_NAMES.filter((name) => ABILITIES[name].act);

// Trials set up the same classes millions of times. A class's list never changes once in play.
const kits = new WeakMap<readonly AbilityName[], Kit>();

export function kitOf(names: readonly AbilityName[]): Kit {
  let kit = kits.get(names);
  if (kit === undefined) {
    kit = assemble(names);
    kits.set(names, kit);
  }
  return kit;
}

/** In the catalogue's order, so that the order in which a class lists them changes nothing. */
function assemble(names: readonly AbilityName[]): Kit {
  const sorted = ABILITY_NAMES.filter((name) => names.includes(name));
  const abilities = sorted.map((name) => ABILITIES[name]);
  return {
    actions: sorted.filter((name) => ABILITIES[name].act),
    actionRules: abilities.filter(({ act }) => act),
    act: oneOf(abilities.flatMap(({ act }) => act ?? [])),
    specialSpells: abilities.flatMap(({ specialSpell }) => specialSpell ?? []),
    healthReactions: abilities.flatMap(({ onHealthChange }) => onHealthChange ?? []),
  };
}

/** The draw comes before any look at mana or rows, so it may pick a turn that is wasted. */
function oneOf(actions: readonly Action[]): Action {
  if (actions.length === 1) return actions[0]!;
  return (turn, random, emit) => pick(random, actions)(turn, random, emit);
}
