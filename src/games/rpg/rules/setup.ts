import type { Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { kitOf } from './abilities/catalogue.js';
import { ROWS, type RpgConfig, type RpgLineup, type RpgMember } from './config.js';
import { reactToHealth } from './health.js';
import type { RpgRules } from './rules.js';
import type { Battle, Character, Party } from './state.js';
import { freshStatus, NO_STATUS } from './status.js';

export function setup(config: RpgConfig, random: Random): Battle {
  const { rules } = config;
  const home = muster('HOME', config.home, rules);
  const away = muster('AWAY', config.away, rules);
  const battle: Battle = {
    rules,
    home,
    away,
    hasCustomAbilities: home.members.some(hasAny) || away.members.some(hasAny),
    opener: 0,
    actions: 0,
    activity: 'idle',
    actor: home.members[0]!,
    allies: home,
    enemies: away,
    power: 1,
    target: null,
    effectsApplied: 0,
  };
  restart(battle, random);
  return battle;
}

function hasAny({ design }: Character): boolean {
  return design.customAbilities !== undefined;
}

function muster(side: Side, lineup: RpgLineup, rules: RpgRules): Party {
  const members = lineup.members.map((member, index) => enlist(side, index, member, rules));
  return { members, living: members.slice(), inspired: false };
}

/** What never changes about a member. The rest is for `refresh` to fill in. */
function enlist(side: Side, rosterIndex: number, member: RpgMember, rules: RpgRules): Character {
  const design = member.class;
  return {
    side,
    rosterIndex,
    design,
    kit: kitOf(design.abilities),
    rank: rules.formation ? ROWS.indexOf(member.row) : 0,
    health: 0,
    criticalHealth: 0,
    mana: 0,
    ownStrength: 0,
    strength: 0,
    intelligence: design.intelligence,
    shield: 0,
    status: NO_STATUS,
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

export function restart(battle: Battle, random: Random): void {
  const { home, away } = battle;
  if (battle.hasCustomAbilities) [...home.members, ...away.members].forEach(dispel);
  rally(home, battle.rules);
  rally(away, battle.rules);
  battle.opener = battle.rules.firstMoveByLot ? random.below(2) : 0;
  battle.actions = 0;
  battle.effectsApplied = 0;
  battle.activity = 'idle';
  battle.actor = home.members[0]!;
  battle.allies = home;
  battle.enemies = away;
  battle.power = 1;
}

function dispel(member: Character): void {
  member.status = freshStatus();
  member.shield = 0;
  member.intelligence = member.design.intelligence;
}

function rally(party: Party, rules: RpgRules): void {
  const { members, living } = party;
  for (let place = 0; place < members.length; place++) {
    const member = members[place]!;
    refresh(member, rules);
    living[place] = member;
  }
  party.inspired = false;
}

function refresh(member: Character, rules: RpgRules): void {
  const { design } = member;
  member.health = design.health;
  member.mana = design.mana;
  member.strength = member.ownStrength = design.strength;
  member.dosesLeft = member.dose = member.poisonerIndex = 0;
  member.actions = member.damageDealt = member.damageTaken = member.kills = member.deaths = 0;
  reactToHealth(member, rules);
}
