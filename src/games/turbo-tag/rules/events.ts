import { event, located, type EventOf } from '../../../engine/events.js';
import type { Emit } from '../../../engine/game.js';
import { boolean, integer, oneOf, text, type Field } from '../../../engine/input/fields.js';
import { SIDE } from '../../../engine/side.js';

export type BonusKind = 'STRIPPED_PLAYERS' | 'HELD_BANDS';

const player = text('The player who has the ball now.');
const shooter = text('The player who threw the ball.');
const side = oneOf("The player's side.", SIDE);
const half = integer('1 or 2.');
const points = integer('The points that it scored.');
const award = { side: oneOf('The side that gets the points.', SIDE), points };
const attempt = {
  tagger: text('The player who reached out.'),
  target: text('The opponent that it reached for.'),
};

function placeOf(who: string): [string, string] {
  return [`The ${who}'s metres from the left end.`, `The ${who}'s metres from the top side.`];
}

export const TURBO_TAG_EVENTS = {
  JUMP_BALL: event('A player wins the jump that opens a half.', { player, side, half }),
  PASS: event('The ball is thrown to a team-mate.', {
    player: text('The passer.'),
    target: text('The team-mate that it is meant for.'),
  }),
  GOAL_ATTEMPT: event('The ball is thrown at goal.', located({ shooter }, ...placeOf('shooter'))),
  PASS_CAUGHT: event("One of the passer's team catches a pass.", { player }),
  INTERCEPTION: event('An opponent catches a pass.', { player }),
  SAVE: event('An opponent catches a shot.', { player }),
  PICKUP: event('A loose ball is picked up.', { player }),
  GOAL: event('The ball goes into a goal.', {
    ...award,
    shooter,
    ownGoal: boolean('Whether the thrower defends that goal.'),
  }),
  RESTART: event('The team that conceded a goal takes the ball.', { player, side }),
  TAG: event(
    'A tag lands.',
    located(
      {
        ...attempt,
        band: oneOf('The side whose colour was stolen. Null if the target had no band.', SIDE, {
          optional: true,
        }),
        block: boolean('Whether it was a block-by-tag.'),
        points,
      },
      ...placeOf('target'),
    ),
  ),
  TAG_MISSED: event('A tag is dodged.', { ...attempt }),
  TURNOVER: event('The ball goes from a tagged holder to the nearest opponent.', {
    player,
    target: text('The player who was tagged.'),
  }),
  HALF_ENDED: event('Half time or full time.', {
    half,
    homePoints: integer("HOME's score, before any bonus."),
    awayPoints: integer("AWAY's score, before any bonus."),
  }),
  BONUS: event('One of the two bonuses at the end.', {
    ...award,
    bonus: text('`STRIPPED_PLAYERS` or `HELD_BANDS`.') as Field<BonusKind>,
    count: integer('The opponents or the bands that earned it.'),
  }),
  OUT_OF_BOUNDS: event(
    'A player that a program sent off the field is stopped by the wall.',
    located({ player: text('The player, such as `home-0`.'), side }, ...placeOf('player')),
  ),
};

export type TurboTagEvent = EventOf<typeof TURBO_TAG_EVENTS>;
export type TurboTagEmit = Emit<TurboTagEvent>;
