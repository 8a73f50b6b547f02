import {
  ABILITY_NAMES,
  MAX_GOLD,
  type AbilityName,
  type ClassStats,
} from '../../games/rpg/rules/index.js';
import type { FieldOptions } from '../../platform/shapes/field.js';
import { ChoiceField, IntField, NameField, TextField } from '../../platform/shapes/fields.js';
import { Input, InputBase, Output } from '../../platform/shapes/shape.js';
import { SavedView } from '../saved/saved.shapes.js';

const MAX_STAT = 1_000_000;

const STATS = {
  cost: { meaning: 'The gold that one member costs.', min: 1, max: MAX_GOLD },
  health: { meaning: 'Maximum hit points.', min: 1, max: MAX_STAT },
  strength: { meaning: 'The damage of a strike or an arrow.', min: 0, max: MAX_STAT },
  mana: { meaning: 'Maximum mana, which is also the mana at the start.', min: 0, max: MAX_STAT },
  intelligence: { meaning: 'The damage of a spell.', min: 0, max: MAX_STAT },
};

function StatField(stat: keyof ClassStats, options: FieldOptions = {}): PropertyDecorator {
  const { meaning, ...bounds } = STATS[stat];
  return IntField(meaning, { ...bounds, ...options });
}

function AbilitiesField(options: FieldOptions = {}): PropertyDecorator {
  const list = { min: 1, max: ABILITY_NAMES.length };
  return ChoiceField('What its members do; `games` explains each.', ABILITY_NAMES, {
    list,
    ...options,
  });
}

export function ClassField(options: FieldOptions = {}): PropertyDecorator {
  const description = "A built-in class's name, in any letter case, or a saved class's id.";
  return TextField(description, { min: 1, max: 100, trim: true, ...options });
}

@Input('CreateCharacterClassInput', 'A new class, made of stats and abilities.')
export class CreateCharacterClassInput {
  @NameField('Its name.') name!: string;
  @StatField('cost') cost!: number;
  @StatField('health') health!: number;
  @StatField('strength', { optional: true, default: 0 }) strength?: number;
  @StatField('mana', { optional: true, default: 0 }) mana?: number;
  @StatField('intelligence', { optional: true, default: 0 }) intelligence?: number;
  @AbilitiesField() abilities!: AbilityName[];
}

@InputBase()
export abstract class ClassStatChanges {
  @StatField('cost', { optional: true }) cost?: number;
  @StatField('health', { optional: true }) health?: number;
  @StatField('strength', { optional: true }) strength?: number;
  @StatField('mana', { optional: true }) mana?: number;
  @StatField('intelligence', { optional: true }) intelligence?: number;
}

@Input('UpdateCharacterClassInput', 'Changes to a class. What is left out stays.')
export class UpdateCharacterClassInput extends ClassStatChanges {
  @NameField('A new name.', { optional: true }) name?: string;
  @AbilitiesField({ optional: true }) abilities?: AbilityName[];
}

@Output('CharacterClass', 'An RPG class that a user defined. Its id goes wherever a class does.')
export class CharacterClassView extends SavedView {
  @StatField('cost') cost!: number;
  @StatField('health') health!: number;
  @StatField('strength') strength!: number;
  @StatField('mana') mana!: number;
  @StatField('intelligence') intelligence!: number;
  @AbilitiesField() abilities!: AbilityName[];
}
