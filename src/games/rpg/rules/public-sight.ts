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
import { legalActions } from './actions.js';
import { ROWS } from './config.js';
import { ABILITY, abilityListOf, showStatus, STATUS, type AbilityList } from './custom/sight.js';
import { ORDERED_ACTIONS } from './public-orders.js';
import { idOf, type Battle, type Character } from './state.js';

const MEMBER = outputShape('Member', 'A member of a party.', {
  id: text('Such as `home-0`.'),
  className: text('Such as `Fighter`.'),
  abilities: choice("Its class's built-in abilities.", ABILITY_NAMES, { list: true }),
  row: choice('Without `rules.formation`, everyone is in front.', ROWS),
  health: integer('At 0, it is dead.'),
  maxHealth: integer('What it began with.'),
  mana: integer('A spell costs `rules.spellManaCost`.'),
  strength: integer('The damage of its strikes and arrows, as it is now.'),
  intelligence: integer('The damage of its spells, as it is now.'),
  dosesLeft: integer('After how many more of its actions poison will hurt it.'),
  dose: integer('The damage of each of those doses.'),
  status: object('Null in a battle without custom abilities.', STATUS, { optional: true }),
});

const ACTION = outputShape('Action', 'Something that the actor can do.', {
  action: choice('What to order.', ORDERED_ACTIONS),
  ability: integer('For a custom ability, its index in `sight.abilities`.', { optional: true }),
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
  abilities: object('The custom abilities of both parties, each once.', ABILITY, { list: true }),
};

export type PublicSight = Complete<typeof RPG_SIGHT>;
export type PublicMember = PublicSight['actor'];

export function show(battle: Battle): PublicSight {
  const { actor } = battle;
  const list = battle.hasCustomAbilities ? abilityListOf(battle) : null;
  const showOne = (member: Character): PublicMember => showMember(member, list);
  return {
    ticksLeft: battle.rules.maxActions - battle.actions,
    actor: showOne(actor),
    allies: battle.allies.members.map(showOne),
    enemies: battle.enemies.members.map(showOne),
    actions: showActions(battle, list),
    power: battle.power,
    isEnemyInspired: battle.enemies.inspired,
    abilities: list?.shown[actor.side] ?? [],
  };
}

export function showActions(battle: Battle, list: AbilityList | null): PublicSight['actions'] {
  return legalActions(battle).map(({ action, targets, place }) => ({
    action,
    ability: place === undefined ? null : list!.indexes.get(battle.actor)![place]!,
    targets: targets.map(idOf),
  }));
}

function showMember(member: Character, list: AbilityList | null): PublicMember {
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
    intelligence: member.intelligence,
    dosesLeft: member.dosesLeft,
    dose: member.dosesLeft > 0 ? member.dose : 0,
    status: list && showStatus(member, list),
  };
}
