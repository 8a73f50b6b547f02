import { quote } from '../../platform/errors/domain-error.js';
import { InvalidInput } from '../../platform/errors/invalid-input.js';
import { namesakes } from '../../saved/namesakes.js';
import type { SavedLookup } from '../../saved/saved-lookup.js';
import { keyword } from '../../sheets/column.js';
import type { MemberRows } from '../game-api.js';
import { CharacterEntity } from './characters/character.entity.js';
import { CharacterClassEntity } from './classes/character-class.entity.js';
import { requireClass } from './classes/find-class.js';
import { findBuiltInClass } from './rules/index.js';

/**
 * In a sheet, a saved class goes by its name, and a saved character also shows its name and class.
 * So a person can read the file, and it still plays where that character is not saved.
 */
export const memberRows: MemberRows = {
  async write(member, lookup) {
    const character = await lookup.find(CharacterEntity, String(member.characterId));
    const { key, name } = await requireClass(character?.class ?? String(member.class), lookup);
    const isNameClear = namesakes(await lookup.all(CharacterClassEntity), name).length <= 1;
    return { ...member, name: member.name ?? character?.name, class: isNameClear ? name : key };
  },

  async read(cells, lookup) {
    const key = cells.class === undefined ? undefined : await classKey(String(cells.class), lookup);
    const character = await lookup.find(CharacterEntity, String(cells.characterId));
    if (!character) {
      if (key === undefined && cells.characterId === undefined)
        throw InvalidInput.at('class', 'Is required.');
      return key === undefined ? cells : { ...cells, class: key, characterId: undefined };
    }
    if (key !== undefined && key !== character.class) {
      throw InvalidInput.at(
        'class',
        `The saved character ${quote(character.name)} has another class. Empty this cell or characterId.`,
      );
    }
    return {
      ...cells,
      class: undefined,
      name: cells.name === character.name ? undefined : cells.name,
    };
  },
};

async function classKey(cell: string, lookup: SavedLookup): Promise<string> {
  const [saved, ...twins] = namesakes(await lookup.all(CharacterClassEntity), cell);
  if (twins.length > 0) {
    throw InvalidInput.at(
      'class',
      `Several saved classes are called ${quote(cell)}. Give the id of one.`,
    );
  }
  return saved?.id ?? findBuiltInClass(keyword(cell))?.key ?? cell;
}
