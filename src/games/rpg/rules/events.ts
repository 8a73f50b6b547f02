import { event, type EventOf } from '../../../engine/events.js';
import type { Emit } from '../../../engine/game.js';
import { boolean, integer, oneOf, text, type Complete } from '../../../engine/input/fields.js';
import { SIDE } from '../../../engine/side.js';

const actor = text('The member that acted.');
const target = text('The member that it happened to.');
const health = integer('The hit points that the target has now.');
const mana = integer('The mana that the actor has now.');
const dosesLeft = integer('How many more times the poison will do damage.');
const deed = { actor, inspired: boolean('Whether a song multiplied the effect.') };
const blow = {
  actor,
  target,
  health,
  damage: integer('In full, even if the target had less health.'),
};

export const RPG_EVENTS = {
  STRIKE: event('A melee attack.', { ...deed, ...blow }),
  ARROW: event('A shot, from any row at any row.', { ...deed, ...blow }),
  SPELL: event('A spell that hits one enemy.', { ...deed, ...blow, mana }),
  KABOOM: event('The spell that hits every enemy. Its hits follow.', { ...deed, mana }),
  KABOOM_HIT: event('What KABOOM did to one enemy.', { ...blow }),
  RAISE: event('A dead member is brought back.', { ...deed, target, health, mana }),
  MEDITATION: event('A caster regains mana instead of casting.', {
    ...deed,
    manaGained: integer('The mana regained.'),
    mana,
  }),
  POISON: event('An enemy is poisoned.', {
    ...deed,
    target,
    dose: integer('The damage that the poison does each time.'),
    dosesLeft,
  }),
  POISON_DAMAGE: event('Poison hurts a member after its action. The actor is the poisoner.', {
    ...blow,
    dosesLeft,
  }),
  SONG: event("A song, which multiplies the effect of its team's next action.", {
    actor,
    side: oneOf("The singer's side.", SIDE),
  }),
  WAIT: event("A melee attacker behind its team's front does nothing.", { actor }),
  BERSERK: event('A wounded member goes berserk.', {
    target,
    strength: integer('Its strength now.'),
  }),
  DEATH: event('A member dies.', { target }),
};

export type RpgEvent = EventOf<typeof RPG_EVENTS>;
export type RpgEmit = Emit<RpgEvent>;

/** What opens a tick: a member's action. */
export type Deed = Complete<typeof deed>;
export type Blow = Complete<typeof blow>;
