import { event, located, type EventOf } from '../../../engine/events.js';
import type { Emit } from '../../../engine/game.js';
import { roundTo, type Point } from '../../../engine/geometry.js';
import { oneOf, text, type Complete } from '../../../engine/input/fields.js';
import { SIDE, type Side } from '../../../engine/side.js';

const target = text('The player that it happened to.');
const deed = {
  player: text('The player, such as `home-0`.'),
  side: oneOf('The side that the player is on now.', SIDE),
};
const WHERE = ['Where, along the field.', 'Where, across it.'] as const;

export const FLAG_EVENTS = {
  CAUGHT: event(
    'A player is caught: in enemy territory, or at home with the flag.',
    located(
      {
        catcher: text('The player that caught it.'),
        target,
        side: oneOf("The catcher's side.", SIDE),
      },
      ...WHERE,
    ),
  ),
  JAILED: event("A caught player arrives at the enemy's jail.", {
    target,
    side: oneOf("The prisoner's side.", SIDE),
  }),
  FREED: event('A team-mate frees a jailed player.', {
    rescuer: text('The player that freed it.'),
    target,
    side: oneOf('The side of both.', SIDE),
  }),
  FLAG_FOUND: event("Under limited vision, a team first sees the enemy's flag.", { ...deed }),
  FLAG_TAKEN: event("A player picks up the enemy's flag.", { ...deed }),
  FLAG_DROPPED: event(
    'A carrier that was caught in enemy territory drops the flag.',
    located(deed, ...WHERE),
  ),
  FLAG_RETURNED: event('A carrier was caught at home, and the flag goes back to its base.', {
    ...deed,
  }),
  FLAG_CAPTURED: event("A carrier brings the enemy's flag to its own base.", { ...deed }),
  TIRED: event('A sprinter runs out of stamina.', { ...deed }),
  CHANGED_TEAM: event('A turncoat joins the team that caught it.', { ...deed }),
  OUT_OF_BOUNDS: event(
    'A player that would leave the field is stopped at its edge.',
    located(deed, ...WHERE),
  ),
};

export type FlagEvent = EventOf<typeof FLAG_EVENTS>;

export type Report = Emit<FlagEvent> | undefined;

export function deedOf({ id, side }: { id: string; side: Side }): Complete<typeof deed> {
  return { player: id, side };
}

/** A place as logs hold it. */
export function placeOf({ x, y }: Point): Point {
  return { x: roundTo(x, 10), y: roundTo(y, 10) };
}
