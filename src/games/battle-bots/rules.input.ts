import { NumberField } from '../../platform/shapes/fields.js';
import { Input } from '../../platform/shapes/shape.js';
import { numberRulesInput } from '../number-rules.input.js';
import { BOT_NUMBER_RULES } from './rules/index.js';

@Input('BattleBotsRulesInput', 'The rules of a BattleBots duel.')
export class BattleBotsRulesInput extends numberRulesInput(BOT_NUMBER_RULES) {
  @NumberField(
    'Starts the bots this far apart, edge to edge, facing each other. Left out, places and headings are drawn from the seed.',
    { optional: true, min: 0, max: BOT_NUMBER_RULES.arenaSize.max },
  )
  startDistance?: number;
}
