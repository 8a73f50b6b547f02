import { roundTo } from '../../../engine/geometry.js';
import { damageTaken, healthLeft, type Duel } from './state.js';

export interface BotStatistics {
  id: string;
  shots: number;
  hits: number;
  damageDealt: number;
  damageTaken: number;
  health: number;
  distanceDriven: number;
}

export interface BattleBotsStatistics {
  entrants: BotStatistics[];
}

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
