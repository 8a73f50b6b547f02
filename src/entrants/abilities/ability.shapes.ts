import { object, outputShape, text } from '../../engine/input/fields.js';
import { ABILITY_CHANGES, NEW_ABILITY_FIELDS } from '../../games/rpg/abilities.js';
import {
  ABILITY_FIELDS,
  EFFECT_FIELDS,
  EFFECTS_MEANING,
} from '../../games/rpg/rules/custom/fields.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { CHANGED_SAVED_FIELDS, NEW_SAVED_FIELDS, SavedView } from '../saved/saved.shapes.js';

@Input('CreateAbilityInput', 'A new RPG ability: a cost, a condition, targets and effects.')
export class CreateAbilityInput extends given({ ...NEW_ABILITY_FIELDS, ...NEW_SAVED_FIELDS }) {}

@Input(
  'UpdateAbilityInput',
  'Changes to an ability. What is left out stays, and `effects` is replaced whole.',
)
export class UpdateAbilityInput extends given({ ...ABILITY_CHANGES, ...CHANGED_SAVED_FIELDS }) {}

const EFFECT = outputShape('AbilityEffect', 'One thing that an ability does.', EFFECT_FIELDS);

@Output('Ability', "An RPG ability that a user defined. Its id goes in a class's `abilityIds`.")
export class AbilityView extends complete({
  ...SavedView.fields,
  ...ABILITY_FIELDS,
  effects: object(EFFECTS_MEANING, EFFECT, { list: true }),
  description: text('Its fields in a line of English.'),
}) {}
