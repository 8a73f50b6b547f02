import { roundTo } from '../../../engine/geometry.js';
import {
  integer,
  number,
  object,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { damageTaken, healthLeft, type Duel } from './state.js';

const BOT_TOTALS = outputShape('BattleBotsEntrantStatistics', "One bot's totals.", {
  id: text('`home-0` or `away-0`.', { graphQlName: 'entityId' }),
  shots: integer('The shots that it fired.'),
  hits: integer('Those of its shots that hit.'),
  damageDealt: number('The full damage of its hits.'),
  damageTaken: number('The full damage of the hits on it.'),
  health: integer('Its health at the end, never below 0.'),
  distanceDriven: number('How far it drove, forward and in reverse.'),
});

export const BATTLE_BOTS_STATISTICS = {
  entrants: object("HOME's bot, then AWAY's.", BOT_TOTALS, { list: true }),
};

export type BattleBotsStatistics = Complete<typeof BATTLE_BOTS_STATISTICS>;

export function statistics({ home, away }: Duel): BattleBotsStatistics {
  return {
    entrants: [home, away].map(({ self, enemy }) => ({
      id: self.id,
      shots: self.shots,
      hits: self.hits,
      damageDealt: damageTaken(enemy),
      damageTaken: damageTaken(self),
      health: healthLeft(self),
      distanceDriven: roundTo(self.distanceDriven, 10),
    })),
  };
}
