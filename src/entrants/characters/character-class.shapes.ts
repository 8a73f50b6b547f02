import { allOptional, choice, name } from '../../engine/input/fields.js';
import { STAT_FIELDS } from '../../games/rpg/classes.js';
import { ABILITY_NAMES } from '../../games/rpg/rules/abilities/ability.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { SavedView } from '../saved/saved.shapes.js';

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
}) {}

@Input('UpdateCharacterClassInput', 'Changes to a class. What is left out stays.')
export class UpdateCharacterClassInput extends given(
  allOptional({ ...STAT_FIELDS, name: name('A new name.'), abilities: DESIGN_FIELDS.abilities }),
) {}

@Output('CharacterClass', 'An RPG class that a user defined. Its id goes wherever a class does.')
export class CharacterClassView extends complete({ ...SavedView.fields, ...DESIGN_FIELDS }) {}
