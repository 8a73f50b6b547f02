// A custom ability's fields, as answers and sights show them. Inputs add their defaults.
import { boolean, choice, integer, name } from '../../../../engine/input/fields.js';
import {
  CHANGEABLE_STATS,
  CONDITIONS,
  EFFECTS,
  MAX_AMOUNT,
  MAX_CHANGE_TURNS,
  MAX_PERCENT,
  MAX_STUN_TURNS,
  MEASURES,
  TARGETS,
} from './design.js';

function namesIn<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

export const EFFECT_FIELDS = {
  type: choice('What it does.', namesIn(EFFECTS)),
  amount: integer(
    `Points, or with \`percentOf\` a percentage of at most ${MAX_PERCENT}. For all but STUN.`,
    { optional: true, min: 1, max: MAX_AMOUNT },
  ),
  percentOf: choice(
    "Makes `amount` a percentage of the actor's stat as it is then, or of the receiver's maximum health.",
    MEASURES,
    { optional: true },
  ),
  stat: choice('What BOOST or WEAKEN changes.', CHANGEABLE_STATS, { optional: true }),
  turns: integer(
    `For how many of the receiver's turns a BOOST, a WEAKEN or a STUN (at most ${MAX_STUN_TURNS}) lasts.`,
    { optional: true, min: 1, max: MAX_CHANGE_TURNS },
  ),
  onSelf: boolean('Whether a HEAL, SHIELD or BOOST goes to the actor in place of the targets.'),
};

export const EFFECTS_MEANING = 'What it does, in order.';

/** All but `effects`, whose shape has a name of its own in each schema. */
export const ABILITY_FIELDS = {
  name: name('What the play-by-play calls it.'),
  manaCost: integer('With less mana, the actor meditates instead.', { min: 0, max: MAX_AMOUNT }),
  condition: choice('When it can be used.', namesIn(CONDITIONS)),
  healthPercent: integer(
    'The percentage of maximum health at or below which SELF_HURT and TARGET_HURT hold.',
    { min: 1, max: 99 },
  ),
  target: choice('Whom it acts on.', namesIn(TARGETS)),
};
