import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { MemberRows } from '../../games/game-api.js';
import { requireClass } from '../../games/rpg/find-class.js';
import { findBuiltInClass } from '../../games/rpg/rules/index.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { namesakes } from '../saved/namesakes.js';
import { keyword } from '../sheets/column.js';
import { CharacterClassEntity } from './character-class.entity.js';
import { CharacterEntity } from './character.entity.js';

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
