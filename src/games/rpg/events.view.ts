import { defineEvents } from '../../matches/replays/event.shapes.js';
import { SIDE } from '../../platform/shapes/enumeration.js';
import { BooleanField, EnumField, IntField, TextField } from '../../platform/shapes/fields.js';
import { rpg, type RpgEvent } from './rules/index.js';

const actor = TextField('The member that acted.');
const target = TextField('The member that it happened to.');
const health = IntField('The hit points that the target has now.');
const mana = IntField('The mana that the actor has now.');
const dosesLeft = IntField('How many more times the poison will do damage.');
const deed = { actor, inspired: BooleanField('Whether a song multiplied the effect.') };
const blow = {
  actor,
  target,
  health,
  damage: IntField('In full, even if the target had less health.'),
};

export const RPG_EVENTS = defineEvents<RpgEvent>(rpg.id, {
  STRIKE: { description: 'A melee attack.', ...deed, ...blow },
  ARROW: { description: 'A shot, from any row at any row.', ...deed, ...blow },
  SPELL: { description: 'A spell that hits one enemy.', ...deed, ...blow, mana },
  KABOOM: { description: 'The spell that hits every enemy. Its hits follow.', ...deed, mana },
  KABOOM_HIT: { description: 'What KABOOM did to one enemy.', ...blow },
  RAISE: { description: 'A dead member is brought back.', ...deed, target, health, mana },
  MEDITATION: {
    description: 'A caster regains mana instead of casting.',
    ...deed,
    manaGained: IntField('The mana regained.'),
    mana,
  },
  POISON: {
    description: 'An enemy is poisoned.',
    ...deed,
    target,
    dose: IntField('The damage that the poison does each time.'),
    dosesLeft,
  },
  POISON_DAMAGE: {
    description: 'Poison hurts a member after its action. The actor is the poisoner.',
    ...blow,
    dosesLeft,
  },
  SONG: {
    description: "A song, which multiplies the effect of its team's next action.",
    actor,
    side: EnumField("The singer's side.", SIDE),
  },
  WAIT: { description: "A melee attacker behind its team's front does nothing.", actor },
  BERSERK: {
    description: 'A wounded member goes berserk.',
    target,
    strength: IntField('Its strength now.'),
  },
  DEATH: { description: 'A member dies.', target },
});
