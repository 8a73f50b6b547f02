import type { Side } from '../../../engine/side.js';
import { kitOf } from './abilities/kit.js';
import { ROWS, type RpgConfig, type RpgLineup, type RpgMember } from './config.js';
import type { RpgRules } from './rules.js';
import type { Battle, Character, Party } from './state.js';

export function setup(config: RpgConfig): Battle {
  const { rules } = config;
  const home = muster('HOME', config.home, rules);
  const away = muster('AWAY', config.away, rules);
  return {
    rules,
    home,
    away,
    actions: 0,
    activity: 'idle',
    actor: home.members[0]!,
    allies: home,
    enemies: away,
    power: 1,
  };
}

function muster(side: Side, lineup: RpgLineup, rules: RpgRules): Party {
  const members = lineup.members.map((member, index) => enlist(side, index, member, rules));
  return { members, living: members.slice(), inspired: false };
}

function enlist(side: Side, rosterIndex: number, member: RpgMember, rules: RpgRules): Character {
  const design = member.class;
  return {
    side,
    rosterIndex,
    design,
    kit: kitOf(design.abilities),
    rank: rules.formation ? ROWS.indexOf(member.row) : 0,
    health: design.health,
    mana: design.mana,
    strength: design.strength,
    dosesLeft: 0,
    dose: 0,
    poisonerIndex: 0,
    actions: 0,
    damageDealt: 0,
    damageTaken: 0,
    kills: 0,
    deaths: 0,
  };
}
