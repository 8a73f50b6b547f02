import {
  allOptional,
  choice,
  inputShape,
  name,
  type Complete,
  type Given,
} from '../../engine/input/fields.js';
import { STAT_FIELDS } from '../../games/rpg/classes.js';
import { ABILITY_NAMES } from '../../games/rpg/rules/abilities/ability.js';
import { classOf, defineClass, Output } from '../../platform/shapes/shape.js';
import { SavedView } from '../saved/saved.shapes.js';

const DESIGN_FIELDS = {
  ...STAT_FIELDS,
  abilities: choice('What its members do; `games` explains each.', ABILITY_NAMES, {
    list: { min: 1, max: ABILITY_NAMES.length },
  }),
};
const ZERO = { optional: true, default: 0 };

export const CreateCharacterClassInput = classOf(
  inputShape('CreateCharacterClassInput', 'A new class, made of stats and abilities.', {
    name: name('Its name.'),
    ...DESIGN_FIELDS,
    strength: { ...STAT_FIELDS.strength, ...ZERO },
    mana: { ...STAT_FIELDS.mana, ...ZERO },
    intelligence: { ...STAT_FIELDS.intelligence, ...ZERO },
  }),
);

const CHANGES = allOptional({
  ...STAT_FIELDS,
  name: name('A new name.'),
  abilities: DESIGN_FIELDS.abilities,
});

export type UpdateCharacterClassInput = Given<typeof CHANGES>;
export const UpdateCharacterClassInput = classOf(
  inputShape('UpdateCharacterClassInput', 'Changes to a class. What is left out stays.', CHANGES),
);

export type CharacterClassView = SavedView & Complete<typeof DESIGN_FIELDS>;
export const CharacterClassView = defineClass(
  Output('CharacterClass', 'An RPG class that a user defined. Its id goes wherever a class does.'),
  DESIGN_FIELDS,
  SavedView,
);
