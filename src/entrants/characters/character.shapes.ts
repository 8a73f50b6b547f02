import { allOptional, id, name, object } from '../../engine/input/fields.js';
import { ABILITIES_PER_CLASS } from '../../games/rpg/abilities.js';
import { BUILT_IN_ABILITIES_FIELD, CLASS_FIELD, STAT_FIELDS } from '../../games/rpg/classes.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { CHANGED_SAVED_FIELDS, NEW_SAVED_FIELDS, SavedView } from '../saved/saved.shapes.js';

@Input('CreateCharacterInput', 'A new RPG character.')
export class CreateCharacterInput extends given({
  name: name('Its name.'),
  class: CLASS_FIELD,
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateCharacterInput', 'Changes to a character. What is left out stays.')
export class UpdateCharacterInput extends given({
  name: name('A new name.', { optional: true }),
  class: { ...CLASS_FIELD, optional: true },
  ...CHANGED_SAVED_FIELDS,
}) {}

@Output('Character', 'A saved RPG character, which any team can field by `characterId`.')
export class CharacterView extends complete({
  ...SavedView.fields,
  class: CLASS_FIELD,
  record: object('How the sides that it fought on have fared.', RecordView),
}) {}

const DESIGN_FIELDS = {
  ...STAT_FIELDS,
  abilities: BUILT_IN_ABILITIES_FIELD,
  abilityIds: id('Its custom abilities, which are saved ones.', { list: ABILITIES_PER_CLASS }),
};
const ZERO = { optional: true, default: 0 };

@Input('CreateCharacterClassInput', 'A new class, made of stats and abilities.')
export class CreateCharacterClassInput extends given({
  name: name('Its name.'),
  ...DESIGN_FIELDS,
  ...allOptional({ abilities: DESIGN_FIELDS.abilities, abilityIds: DESIGN_FIELDS.abilityIds }),
  strength: { ...STAT_FIELDS.strength, ...ZERO },
  mana: { ...STAT_FIELDS.mana, ...ZERO },
  intelligence: { ...STAT_FIELDS.intelligence, ...ZERO },
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateCharacterClassInput', 'Changes to a class. What is left out stays.')
export class UpdateCharacterClassInput extends given({
  ...allOptional({ ...DESIGN_FIELDS, name: name('A new name.') }),
  ...CHANGED_SAVED_FIELDS,
}) {}

@Output('CharacterClass', 'An RPG class that a user defined. Its id goes wherever a class does.')
export class CharacterClassView extends complete({ ...SavedView.fields, ...DESIGN_FIELDS }) {}
