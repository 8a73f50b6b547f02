import { BooleanField } from '../../platform/shapes/fields.js';
import { Input } from '../../platform/shapes/shape.js';
import { numberRulesInput } from '../number-rules.input.js';
import { FLAG_NUMBER_RULES } from './rules/index.js';

const OFF = { optional: true, default: false };

@Input('CaptureTheFlagRulesInput', 'The rules of a Capture the Flag match.')
export class FlagRulesInput extends numberRulesInput(FLAG_NUMBER_RULES) {
  @BooleanField('Allows teams of any size from 0. A drill counts for no record.', OFF)
  drill?: boolean;

  @BooleanField('Puts rocks and trees on the field, which no one passes through.', OFF)
  obstacles?: boolean;

  @BooleanField('Lets players marked `sprinter` run fast, tire, run slowly and recover.', OFF)
  stamina?: boolean;

  @BooleanField('Makes a player who is caught twice change team.', OFF)
  turncoats?: boolean;
}
