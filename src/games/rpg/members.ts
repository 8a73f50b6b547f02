import { requireSaved } from '../../engine/entry/require-saved.js';
import { joinPath } from '../../engine/input/fault.js';
import { InvalidInput, readEach } from '../../engine/input/invalid-input.js';
import type { CharacterEntity } from '../../entrants/characters/character.entity.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { requireClass, usesOfClass } from './find-class.js';
import type { MemberInput, RpgRoster } from './roster.shapes.js';
import type { CharacterClass } from './rules/index.js';

/** A member as it was given, with what it names. */
export interface FoundMember {
  given: MemberInput;
  character: CharacterEntity | null;
  class: CharacterClass;
}

export function findMembers({ members }: RpgRoster, lookup: SavedLookup): Promise<FoundMember[]> {
  return readEach(
    members,
    (_member, index) => joinPath('members', index),
    (member) => findMember(member, lookup),
  );
}

/** The roster as a team stores it, every field present and each class by its key. */
export async function checkRoster(
  roster: RpgRoster,
  lookup: SavedLookup,
): Promise<{ roster: RpgRoster; uses: string[] }> {
  const found = await findMembers(roster, lookup);
  const members = found.map(({ given, character, class: { key } }) => ({
    class: character ? null : key,
    characterId: character?.id ?? null,
    name: given.name ?? null,
    row: given.row ?? null,
  }));
  const uses = found.flatMap((member) => member.character?.id ?? usesOfClass(member.class));
  return { roster: { members }, uses };
}

async function findMember(given: MemberInput, lookup: SavedLookup): Promise<FoundMember> {
  if (given.class && !given.characterId) {
    return { given, character: null, class: await requireClass(given.class, lookup) };
  }
  if (given.characterId && !given.class) {
    const named = { noun: 'character', id: given.characterId, path: 'characterId' };
    const character = await requireSaved<CharacterEntity>(lookup, 'characters', named);
    return { given, character, class: await requireClass(character.class, lookup) };
  }
  throw InvalidInput.at('', 'A member needs exactly one of class and characterId.');
}
