import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { CharacterClassEntity } from '../../entrants/characters/character-class.entity.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import {
  BUILT_IN_CLASSES,
  findBuiltInClass,
  type CharacterClass,
  type ClassDesign,
} from './rules/index.js';

/** The class that the input's field at `path` names. */
export async function requireClass(
  nameOrId: string,
  lookup: SavedLookup,
  path = 'class',
): Promise<CharacterClass> {
  const builtIn = findBuiltInClass(nameOrId);
  if (builtIn) return builtIn;
  const saved = await lookup.find<CharacterClassEntity>('character_classes', nameOrId);
  if (saved) return { key: saved.id, name: saved.name, ...designOf(saved) };

  const builtIns = BUILT_IN_CLASSES.map(({ key }) => key).join(', ');
  throw InvalidInput.at(
    path,
    `Unknown class ${quote(nameOrId)}. Use one of ${builtIns}, or the id of a saved class.`,
  );
}

/** The class's id if it is a saved one, as a list of what must not be deleted. */
export function usesOfClass({ key }: CharacterClass): string[] {
  return findBuiltInClass(key) ? [] : [key];
}

export function designOf(source: ClassDesign): ClassDesign {
  const { cost, health, strength, mana, intelligence, abilities } = source;
  return { cost, health, strength, mana, intelligence, abilities };
}
