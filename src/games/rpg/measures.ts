import type { Measures } from '../../engine/game.js';
import type { Side } from '../../engine/side.js';
import type { Battle, Party } from './rules/state.js';

// Plain loops, since a battle is over in a microsecond.
export const measures: Measures<Battle> = {
  damage: {
    description: 'The hit points that it took from enemies.',
    of(battle, side) {
      let damage = 0;
      for (const member of partyOf(battle, side).members) damage += member.damageDealt;
      return damage;
    },
  },
  kills: {
    description: 'The enemies that it killed. One that was raised can count again.',
    of(battle, side) {
      let kills = 0;
      for (const member of partyOf(battle, side).members) kills += member.kills;
      return kills;
    },
  },
  survivors: {
    description: 'Its members that lived to the end.',
    of: (battle, side) => partyOf(battle, side).living.length,
  },
};

function partyOf({ home, away }: Battle, side: Side): Party {
  return side === 'HOME' ? home : away;
}
