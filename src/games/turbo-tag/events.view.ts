import { defineEvents } from '../../matches/replays/event.shapes.js';
import { SIDE } from '../../platform/shapes/enumeration.js';
import {
  BooleanField,
  EnumField,
  IntField,
  NumberField,
  TextField,
} from '../../platform/shapes/fields.js';
import { turboTag, type TurboTagEvent } from './rules/index.js';

const player = TextField('The player who has the ball now.');
const shooter = TextField('The player who threw the ball.');
const side = EnumField("The player's side.", SIDE);
const half = IntField('1 or 2.');
const points = IntField('The points that it scored.');
const award = { side: EnumField('The side that gets the points.', SIDE), points };
const attempt = {
  tagger: TextField('The player who reached out.'),
  target: TextField('The opponent that it reached for.'),
};

function placeOf(who: string): Record<'x' | 'y', PropertyDecorator> {
  return {
    x: NumberField(`The ${who}'s metres from the left end.`),
    y: NumberField(`The ${who}'s metres from the top side.`),
  };
}

export const TURBO_TAG_EVENTS = defineEvents<TurboTagEvent>(turboTag.id, {
  JUMP_BALL: { description: 'A player wins the jump that opens a half.', player, side, half },
  PASS: {
    description: 'The ball is thrown to a team-mate.',
    player: TextField('The passer.'),
    target: TextField('The team-mate that it is meant for.'),
  },
  GOAL_ATTEMPT: { description: 'The ball is thrown at goal.', shooter, ...placeOf('shooter') },
  PASS_CAUGHT: { description: "One of the passer's team catches a pass.", player },
  INTERCEPTION: { description: 'An opponent catches a pass.', player },
  SAVE: { description: 'An opponent catches a shot.', player },
  PICKUP: { description: 'A loose ball is picked up.', player },
  GOAL: {
    description: 'The ball goes into a goal.',
    ...award,
    shooter,
    ownGoal: BooleanField('Whether the thrower defends that goal.'),
  },
  RESTART: { description: 'The team that conceded a goal takes the ball.', player, side },
  TAG: {
    description: 'A tag lands.',
    ...attempt,
    band: EnumField('The side whose colour was stolen. Null if the target had no band.', SIDE, {
      optional: true,
    }),
    block: BooleanField('Whether it was a block-by-tag.'),
    points,
    ...placeOf('target'),
  },
  TAG_MISSED: { description: 'A tag is dodged.', ...attempt },
  TURNOVER: {
    description: 'The ball goes from a tagged holder to the nearest opponent.',
    player,
    target: TextField('The player who was tagged.'),
  },
  HALF_ENDED: {
    description: 'Half time or full time.',
    half,
    homePoints: IntField("HOME's score, before any bonus."),
    awayPoints: IntField("AWAY's score, before any bonus."),
  },
  BONUS: {
    description: 'One of the two bonuses at the end.',
    ...award,
    bonus: TextField('`STRIPPED_PLAYERS` or `HELD_BANDS`.'),
    count: IntField('The opponents or the bands that earned it.'),
  },
});
