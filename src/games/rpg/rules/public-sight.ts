// What a program is shown on its side's turns: both parties, and what the actor can do.
import {
  boolean,
  choice,
  integer,
  object,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { ABILITY_NAMES } from './abilities/ability.js';
import { ACTION_NAMES } from './abilities/catalogue.js';
import { ROWS } from './config.js';
import { idOf, type Battle, type Character } from './state.js';
import { legalActions } from './step.js';

const MEMBER = outputShape('Member', 'A member of a party.', {
  id: text('Such as `home-0`.'),
  className: text('Such as `Fighter`.'),
  abilities: choice('What its class can do.', ABILITY_NAMES, { list: true }),
  row: choice('Without `rules.formation`, everyone is in front.', ROWS),
  health: integer('At 0, it is dead.'),
  maxHealth: integer('What it began with.'),
  mana: integer('A spell costs `rules.spellManaCost`.'),
  strength: integer('The damage of its strikes and arrows, as it is now.'),
  intelligence: integer('The damage of its spells.'),
  dosesLeft: integer('After how many more of its actions poison will hurt it.'),
});

const ACTION = outputShape('Action', 'Something that the actor can do.', {
  action: choice('What to order.', ACTION_NAMES),
  targets: text(
    'The ids among which to choose. With none, the action needs none, or only uses up the turn.',
    { list: true },
  ),
});

export const RPG_SIGHT = {
  ticksLeft: integer('The actions of both sides until the battle is a draw, this one included.'),
  actor: object('The member that the dice picked to act.', MEMBER),
  allies: object("Your party in its roster's order, with the actor and the dead.", MEMBER, {
    list: true,
  }),
  enemies: object('The other party, with its dead.', MEMBER, { list: true }),
  actions: object('What the actor can do now.', ACTION, { list: true }),
  power: integer('What a song multiplies this action by: 1 without one.'),
  isEnemyInspired: boolean("Whether a song awaits the enemy's next action."),
};

export type PublicSight = Complete<typeof RPG_SIGHT>;

export function show(battle: Battle): PublicSight {
  return {
    ticksLeft: battle.rules.maxActions - battle.actions,
    actor: showMember(battle.actor),
    allies: battle.allies.members.map(showMember),
    enemies: battle.enemies.members.map(showMember),
    actions: legalActions(battle).map(({ action, targets }) => ({
      action,
      targets: targets.map(idOf),
    })),
    power: battle.power,
    isEnemyInspired: battle.enemies.inspired,
  };
}

function showMember(member: Character): PublicSight['actor'] {
  const { design } = member;
  return {
    id: idOf(member),
    className: design.name,
    abilities: [...design.abilities],
    row: ROWS[member.rank]!,
    health: member.health,
    maxHealth: design.health,
    mana: member.mana,
    strength: member.strength,
    intelligence: design.intelligence,
    dosesLeft: member.dosesLeft,
  };
}
