import { ownFirst, type SavedLookup } from '../../engine/entry/saved.js';
import type { TeamSupport } from '../../engine/game-support.js';
import { quote } from '../../engine/input/fault.js';
import { outputShape } from '../../engine/input/fields.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { keyword, namesakes } from '../../engine/input/spelling.js';
import { requireClass, usesOfClass } from './classes.js';
import { findMembers, MEMBER_FIELDS, type RpgRoster, type SavedCharacter } from './members.js';
import { findBuiltInClass } from './rules/classes.js';

/**
 * In a sheet, a saved class goes by its name, and a saved character also shows its name and class.
 * So a person can read the file, and it still plays where that character is not saved.
 */
const rows: TeamSupport['rows'] = {
  async write(member, lookup) {
    const character = await lookup.find<SavedCharacter>('characters', String(member.characterId));
    const { key, name } = await requireClass(character?.class ?? String(member.class), lookup);
    const isNameClear = namesakes(await lookup.all('character_classes'), name).length <= 1;
    return { ...member, name: member.name ?? character?.name, class: isNameClear ? name : key };
  },

  async read(cells, lookup) {
    const key = cells.class === undefined ? undefined : await classKey(String(cells.class), lookup);
    const character = await lookup.find<SavedCharacter>('characters', String(cells.characterId));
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

export const team: TeamSupport<RpgRoster> = {
  member: outputShape('RpgMember', 'A member of a saved team.', MEMBER_FIELDS),
  async check(roster, lookup) {
    const found = await findMembers(roster, lookup);
    const members = found.map(({ given, character, class: { key } }) => ({
      class: character ? null : key,
      characterId: character?.id ?? null,
      name: given.name ?? null,
      row: given.row ?? null,
    }));
    const uses = found.flatMap((member) => member.character?.id ?? usesOfClass(member.class));
    return { roster: { members }, uses };
  },
  rows,
};

async function classKey(cell: string, lookup: SavedLookup): Promise<string> {
  const [saved, ...twins] = ownFirst(namesakes(await lookup.all('character_classes'), cell));
  if (twins.length > 0) {
    throw InvalidInput.at(
      'class',
      `Several saved classes are called ${quote(cell)}. Give the id of one.`,
    );
  }
  return saved?.id ?? findBuiltInClass(keyword(cell))?.key ?? cell;
}
