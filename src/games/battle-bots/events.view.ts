import { defineEvents } from '../../matches/replays/event.shapes.js';
import { SIDE } from '../../platform/shapes/enumeration.js';
import { BooleanField, EnumField, IntField, TextField } from '../../platform/shapes/fields.js';
import { battleBots, type BattleBotsEvent } from './rules/index.js';

export const BATTLE_BOTS_EVENTS = defineEvents<BattleBotsEvent>(battleBots.id, {
  SHOT: {
    description: 'A bot fires its weapon.',
    shooter: TextField('The bot that fired.'),
    target: TextField('The bot that it fired at.'),
    hit: BooleanField('Whether the shot hit.'),
    damage: IntField("The weapon's full damage, or 0 for a miss."),
    health: IntField("The target's health now: below 0 if it is destroyed."),
  },
  DESTROYED: { description: 'A bot blows up.', target: TextField('The bot that was destroyed.') },
  DECISION: {
    description: 'Time runs out with both bots standing, and the duel is judged.',
    side: EnumField('The victor.', SIDE),
    basis: TextField('What decided: `HEALTH_SHARE`, `DAMAGE_DEALT` or `COIN`.'),
  },
});
