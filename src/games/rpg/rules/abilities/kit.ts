import { pick } from '../../../../engine/random.js';
import { ABILITY_NAMES, type AbilityName, type Action, type Kit } from './ability.js';
import { ABILITIES } from './catalogue.js';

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
