import type { GameApi } from '../../games/game-api.js';
import { ObjectField } from '../../platform/shapes/fields.js';

export function RulesField({ rulesInput }: GameApi): PropertyDecorator {
  return ObjectField('The rules that differ from the defaults.', rulesInput, { optional: true });
}
