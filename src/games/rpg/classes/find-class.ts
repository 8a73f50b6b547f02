import { quote } from '../../../platform/errors/domain-error.js';
import { InvalidInput } from '../../../platform/errors/invalid-input.js';
import type { SavedLookup } from '../../../saved/saved-lookup.js';
import { BUILT_IN_CLASSES, findBuiltInClass, type CharacterClass } from '../rules/index.js';
import type { CharacterClassEntity } from './character-class.entity.js';
import { designOf } from './design-of.js';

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
