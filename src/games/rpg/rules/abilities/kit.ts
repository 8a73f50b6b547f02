import { ABILITY_NAMES, type AbilityName, type Kit } from './ability.js';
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
  const abilities = ABILITY_NAMES.filter((name) => names.includes(name)).map(
    (name) => ABILITIES[name],
  );
  return {
    actions: abilities.flatMap(({ act }) => act ?? []),
    specialSpells: abilities.flatMap(({ specialSpell }) => specialSpell ?? []),
    healthReactions: abilities.flatMap(({ onHealthChange }) => onHealthChange ?? []),
  };
}
