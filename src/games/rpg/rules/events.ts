import { event, type EventOf } from '../../../engine/events.js';
import type { Emit } from '../../../engine/game.js';
import {
  boolean,
  choice,
  integer,
  oneOf,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { SIDE } from '../../../engine/side.js';
import { CHANGEABLE_STATS } from './custom/design.js';

const actor = text('The member that acted.');
const target = text('The member that it happened to.');
const health = integer('The hit points that the target has now.');
const mana = integer('The mana that the actor has now.');
const dosesLeft = integer('How many more times the poison will do damage.');
const stat = choice('The stat.', CHANGEABLE_STATS);
const turns = integer("For how many of the target's turns it lasts.");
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
  ABILITY: event('A member uses a custom ability. Its effects follow.', {
    ...deed,
    place: integer("Which one, from 0, of the `abilities` of the actor's entity in the scene."),
    mana,
  }),
  DAMAGE: event('A custom ability hurts an enemy.', { ...blow }),
  DRAIN: event('A custom ability drains an enemy. A HEAL tells what the actor gains.', { ...blow }),
  HEAL: event('A member regains health.', {
    actor,
    target,
    healed: integer('The hit points regained.'),
    health,
  }),
  SHIELD: event('A member gets a shield.', {
    actor,
    target,
    shield: integer('The damage that it will take.'),
  }),
  SHIELD_HIT: event('A shield takes all or part of the blow before this event.', {
    target,
    absorbed: integer('The damage that it took.'),
    shield: integer('The damage that it will still take.'),
  }),
  STUN: event('An enemy is stunned.', { actor, target, turns }),
  STUNNED: event('A stunned member loses its turn.', {
    actor,
    turnsLeft: integer('How many more it will lose.'),
  }),
  STAT_CHANGE: event('A stat is boosted or weakened for a time.', {
    actor,
    target,
    stat,
    change: integer('Negative for a weakening.'),
    turns,
  }),
  STAT_RESTORED: event('A boost or a weakening wears off.', { target, stat }),
  CALM: event('A healed member is no longer berserk.', {
    target,
    strength: integer('Its strength now.'),
  }),
  REST: event('A member with custom abilities lets its turn pass.', { actor }),
};

export type RpgEvent = EventOf<typeof RPG_EVENTS>;
export type RpgEmit = Emit<RpgEvent>;

/** What opens a tick: a member's action. */
export type Deed = Complete<typeof deed>;
export type Blow = Complete<typeof blow>;
