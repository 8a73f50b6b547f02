import {
  integer,
  number,
  object,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { idOf, roundOf, type Battle, type Character } from './state.js';
import { NO_STATUS } from './status.js';

const WITH_ABILITIES = 'Only in a battle with custom abilities.';

const MEMBER_TOTALS = outputShape('RpgEntrantStatistics', "One member's totals.", {
  id: text('Such as `home-0`.', { graphQlName: 'entityId' }),
  actions: integer('The turns that it took.'),
  // Damage beyond a death does not count.
  damageDealt: number('The hit points that it took from enemies, by poison too.'),
  damageTaken: number('The hit points that it lost.'),
  kills: integer('The enemies that it killed.'),
  deaths: integer('More than one if it was raised.'),
  health: integer('Its hit points at the end.'),
  mana: integer('Its mana at the end.'),
  healingDone: number(`The hit points that it restored to the living. ${WITH_ABILITIES}`, {
    optional: true,
  }),
  damageAbsorbed: number(`The damage that shields spared it. ${WITH_ABILITIES}`, {
    optional: true,
  }),
  turnsLost: integer(`The turns that it lost to stuns. ${WITH_ABILITIES}`, { optional: true }),
});

export const RPG_STATISTICS = {
  rounds: integer('The rounds that were begun.'),
  entrants: object("HOME's members, then AWAY's.", MEMBER_TOTALS, { list: true }),
};

type MemberTotals = Complete<typeof MEMBER_TOTALS.fields>;
export type RpgStatistics = Complete<typeof RPG_STATISTICS>;

export function statistics(battle: Battle): RpgStatistics {
  return {
    rounds: roundOf(battle.actions),
    entrants: [...battle.home.members, ...battle.away.members].map(totalsOf),
  };
}

function totalsOf(character: Character): MemberTotals {
  const { actions, damageDealt, damageTaken, kills, deaths, health, mana } = character;
  const id = idOf(character);
  const totals = { id, actions, damageDealt, damageTaken, kills, deaths, health, mana };
  // Left out and not null, since verifying compares this with what earlier releases stored.
  if (character.status === NO_STATUS) return totals as MemberTotals;
  const { healingDone, damageAbsorbed, turnsLost } = character.status;
  return { ...totals, healingDone, damageAbsorbed, turnsLost };
}
