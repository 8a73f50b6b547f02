import { event, type EventOf } from '../../../engine/events.js';
import { boolean, integer, oneOf, text, type Field } from '../../../engine/input/fields.js';
import { SIDE } from '../../../engine/side.js';

/** What decided a duel that both bots survived. */
export type Basis = 'HEALTH_SHARE' | 'DAMAGE_DEALT' | 'COIN';

export const BATTLE_BOTS_EVENTS = {
  SHOT: event('A bot fires its weapon.', {
    shooter: text('The bot that fired.'),
    target: text('The bot that it fired at.'),
    hit: boolean('Whether the shot hit.'),
    damage: integer("The weapon's full damage, or 0 for a miss."),
    health: integer("The target's health now: below 0 if it is destroyed."),
  }),
  DESTROYED: event('A bot blows up.', { target: text('The bot that was destroyed.') }),
  DECISION: event('Time runs out with both bots standing, and the duel is judged.', {
    side: oneOf('The victor.', SIDE),
    basis: text('What decided: `HEALTH_SHARE`, `DAMAGE_DEALT` or `COIN`.') as Field<Basis>,
  }),
};

export type BattleBotsEvent = EventOf<typeof BATTLE_BOTS_EVENTS>;
