import { ClassField, ClassStatChanges } from '../../entrants/characters/character-class.shapes.js';
import { BooleanField, IntField, ObjectField, TextField } from '../../platform/shapes/fields.js';
import { Input } from '../../platform/shapes/shape.js';
import { numberRulesInput } from '../number-rules.input.js';
import { DEFAULT_GOLD, MAX_GOLD, RPG_NUMBER_RULES } from './rules/index.js';

const MAX_POOL_SIZE = 32;

@Input('RpgClassOverrideInput', "Changes to one class's cost or stats, for one run.")
export class ClassOverrideInput extends ClassStatChanges {
  @ClassField() class!: string;
}

@Input('RpgRulesInput', 'The rules of an RPG battle.')
export class RpgRulesInput extends numberRulesInput(RPG_NUMBER_RULES) {
  @IntField(
    `What each team spends. Left out, it is the given teams' cost, or ${DEFAULT_GOLD} if both are random.`,
    { optional: true, min: 1, max: MAX_GOLD },
  )
  gold?: number;

  @BooleanField('False allows any teams up to `gold`, with no cap if that is left out.', {
    optional: true,
    default: true,
  })
  exactGold?: boolean;

  @BooleanField("Whether the members' rows count.", { optional: true, default: false })
  formation?: boolean;

  @TextField(
    'The only classes that may play, by name or id. Left out, any may, and random teams draw from the five base classes.',
    { optional: true, min: 1, max: 100, trim: true, list: { min: 1, max: MAX_POOL_SIZE } },
  )
  classes?: string[];

  @ObjectField("Changes to classes' costs or stats.", ClassOverrideInput, {
    optional: true,
    list: { min: 0, max: MAX_POOL_SIZE },
  })
  classOverrides?: ClassOverrideInput[];
}
