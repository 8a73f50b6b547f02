import { idOf, roundOf, type Battle, type Character } from './state.js';

export interface RpgEntrantStatistics {
  id: string;
  actions: number;
  /** Health that it took from enemies, by poison too. Damage beyond a death does not count. */
  damageDealt: number;
  damageTaken: number;
  kills: number;
  /** More than one if it was raised. */
  deaths: number;
  health: number;
  mana: number;
}

export interface RpgStatistics {
  /** The rounds that were begun. */
  rounds: number;
  entrants: RpgEntrantStatistics[];
}

export function statistics(battle: Battle): RpgStatistics {
  return {
    rounds: roundOf(battle.actions),
    entrants: [...battle.home.members, ...battle.away.members].map(totalsOf),
  };
}

function totalsOf(character: Character): RpgEntrantStatistics {
  const { actions, damageDealt, damageTaken, kills, deaths, health, mana } = character;
  return { id: idOf(character), actions, damageDealt, damageTaken, kills, deaths, health, mana };
}
