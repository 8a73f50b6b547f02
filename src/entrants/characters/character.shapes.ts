import { allOptional, choice, name, object } from '../../engine/input/fields.js';
import { CLASS_FIELD, STAT_FIELDS } from '../../games/rpg/classes.js';
import { ABILITY_NAMES } from '../../games/rpg/rules/abilities/ability.js';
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
  abilities: choice('What its members do; `games` explains each.', ABILITY_NAMES, {
    list: { min: 1, max: ABILITY_NAMES.length },
  }),
};
const ZERO = { optional: true, default: 0 };

@Input('CreateCharacterClassInput', 'A new class, made of stats and abilities.')
export class CreateCharacterClassInput extends given({
  name: name('Its name.'),
  ...DESIGN_FIELDS,
  strength: { ...STAT_FIELDS.strength, ...ZERO },
  mana: { ...STAT_FIELDS.mana, ...ZERO },
  intelligence: { ...STAT_FIELDS.intelligence, ...ZERO },
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateCharacterClassInput', 'Changes to a class. What is left out stays.')
export class UpdateCharacterClassInput extends given({
  ...allOptional({ ...STAT_FIELDS, name: name('A new name.'), abilities: DESIGN_FIELDS.abilities }),
  ...CHANGED_SAVED_FIELDS,
}) {}

@Output('CharacterClass', 'An RPG class that a user defined. Its id goes wherever a class does.')
export class CharacterClassView extends complete({ ...SavedView.fields, ...DESIGN_FIELDS }) {}
