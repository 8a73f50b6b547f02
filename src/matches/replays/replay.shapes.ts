import { ApiExtraModels, ApiProperty } from '@nestjs/swagger';
import { boolean, integer, json, object, text, type Field } from '../../engine/input/fields.js';
import type { Verification } from '../../engine/log/verify.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
import { ANY_EVENT, EVENT_SHAPES, EventView } from './event.shapes.js';
import { FrameView } from './frame.shapes.js';

export const MAX_TICK = 1_000_000;

@Arguments()
class TickRange extends given({
  ...PageArguments.fields,
  fromTick: integer('The first tick to include.', { min: 0, max: MAX_TICK, default: 0 }),
  toTick: integer('The last tick to include.', { optional: true, min: 0, max: MAX_TICK }),
}) {}

@Arguments()
export class EventFilter extends given({
  ...TickRange.fields,
  type: text('Only events of these types.', { optional: true, max: 50, list: { min: 1, max: 50 } }),
  entrant: text('Only events that name this entrant, such as `home-0`.', {
    optional: true,
    max: 50,
  }),
}) {}

@Arguments()
export class FrameFilter extends given({
  ...TickRange.fields,
  step: integer('The ticks from one frame to the next.', { min: 1, max: MAX_TICK, default: 1 }),
}) {}

export const FramePage = pageOf('Frame', FrameView);
export const EventPage = pageOf('MatchEvent', EventView);

ApiExtraModels(...EVENT_SHAPES)(EventPage);
ApiProperty({
  type: 'array',
  items: ANY_EVENT,
  isArray: false,
  description: 'The items of this page.',
})(EventPage.prototype as object, 'items');

@Output('Difference', 'Where a stored log and a new simulation of it part.')
class DifferenceView extends complete({
  tick: integer('The tick.'),
  sequence: integer("The event's place in the log. Null if what differs is no event.", {
    optional: true,
  }),
  stored: json('What the log has there.', { optional: true }),
  simulated: json('What the simulation has there.', { optional: true }),
}) {}

@Output('Verification', 'What came of playing a stored match again.')
export class VerificationView
  extends complete({
    verified: boolean('True if the rules give exactly the stored log and result.'),
    reason: text('Such as `VERIFIED`, `EVENT_DIFFERS` or `RULES_VERSION_UNAVAILABLE`.') as Field<
      Verification['reason']
    >,
    message: text('The finding, for a person to read.'),
    logHash: text('The hash that was recorded with the match.'),
    firstDifference: object('The first thing that differs.', DifferenceView, { optional: true }),
  })
  implements Verification {}

export const REPLAY_SUMMARIES = {
  events: "Lists a completed match's events, in order.",
  frames: "Lists a completed match's frames, in order. With many entities, a page holds fewer.",
  highlights: 'The moments that mattered in a completed match, as clips.',
  transcript: 'The play-by-play of a completed match, as plain text.',
  file: 'A completed match as one self-describing JSON file, which `scrimmage verify` checks.',
  verify: 'Plays a completed match again, and compares the outcome with its stored log.',
};
