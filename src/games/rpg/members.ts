import { requireSaved, type SavedLookup, type SavedRow } from '../../engine/entry/saved.js';
import { joinPath } from '../../engine/input/fault.js';
import {
  defineEnum,
  id,
  inputShape,
  name,
  object,
  oneOf,
  type Given,
} from '../../engine/input/fields.js';
import { InvalidInput, readEach } from '../../engine/input/invalid-input.js';
import { CLASS_FIELD, requireClass } from './classes.js';
import type { CharacterClass } from './rules/classes.js';
import { MAX_TEAM_SIZE, type Row } from './rules/config.js';

const ROW = defineEnum<Row>('Row', 'Where a member stands in a formation.', {
  FRONT: 'Nearest the enemy.',
  MIDDLE: 'Behind the front.',
  BACK: 'Furthest from the enemy.',
});

export const MEMBER_FIELDS = {
  class: { ...CLASS_FIELD, optional: true } as const,
  characterId: id('A saved character, in place of `class`.', { optional: true }),
  name: name("Without one, it goes by its character's or its class's name.", { optional: true }),
  row: oneOf('Counts under `rules.formation`.', ROW, { default: 'FRONT' }),
};

export const ROSTER_FIELDS = {
  members: object(
    'The members, in order.',
    inputShape('RpgMemberInput', 'A member, by class or as a saved character.', MEMBER_FIELDS),
    { list: { min: 1, max: MAX_TEAM_SIZE } },
  ),
};

export type RpgRoster = Given<typeof ROSTER_FIELDS>;
type Member = Given<typeof MEMBER_FIELDS>;
export type SavedCharacter = SavedRow & { class: string };

/** A member as it was given, with what it names. */
interface FoundMember {
  given: Member;
  character: SavedCharacter | null;
  class: CharacterClass;
}

export function findMembers({ members }: RpgRoster, lookup: SavedLookup): Promise<FoundMember[]> {
  return readEach(
    members,
    (_member, index) => joinPath('members', index),
    (member) => findMember(member, lookup),
  );
}

async function findMember(given: Member, lookup: SavedLookup): Promise<FoundMember> {
  if (given.class && !given.characterId) {
    return { given, character: null, class: await requireClass(given.class, lookup) };
  }
  if (given.characterId && !given.class) {
    const named = { noun: 'character', id: given.characterId, path: 'characterId' };
    const character = await requireSaved<SavedCharacter>(lookup, 'characters', named);
    return { given, character, class: await requireClass(character.class, lookup) };
  }
  throw InvalidInput.at('', 'A member needs exactly one of class and characterId.');
}
