import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import type { Difference } from '../../engine/log/difference.js';
import type { Verification } from '../../engine/log/verify.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import {
  BooleanField,
  IntField,
  JsonField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Arguments, Output } from '../../platform/shapes/shape.js';
import { EVENT_SHAPES, EventView } from './event.shapes.js';
import { FrameView } from './frame.shapes.js';

const MAX_TICK = 1_000_000;

@Arguments()
class TickRange extends PageArguments {
  @IntField('The first tick to include.', { optional: true, min: 0, max: MAX_TICK, default: 0 })
  fromTick?: number;

  @IntField('The last tick to include.', { optional: true, min: 0, max: MAX_TICK })
  toTick?: number;
}

@Arguments()
export class EventFilter extends TickRange {
  @TextField('Only events of these types.', { optional: true, max: 50, list: { min: 1, max: 50 } })
  type?: string[];

  @TextField('Only events that name this entrant, such as `home-0`.', { optional: true, max: 50 })
  entrant?: string;
}

@Arguments()
export class FrameFilter extends TickRange {
  @IntField('The ticks from one frame to the next.', {
    optional: true,
    min: 1,
    max: MAX_TICK,
    default: 1,
  })
  step?: number;
}

export const FramePage = pageOf('Frame', FrameView);
export const EventPage = pageOf('MatchEvent', EventView as unknown as new () => EventView);

// OpenAPI has no interfaces, so there an event is one of the types that implement this one.
ApiExtraModels(...EVENT_SHAPES)(EventPage);
ApiProperty({
  type: 'array',
  items: { oneOf: EVENT_SHAPES.map((shape) => ({ $ref: getSchemaPath(shape) })) },
  isArray: false,
  description: 'The items of this page.',
})(EventPage.prototype as object, 'items');

@Output('Difference', 'Where a stored log and a new simulation of it part.')
class DifferenceView implements Difference {
  @IntField('The tick.')
  tick!: number;

  @IntField("The event's place in the log. Null if what differs is no event.", { optional: true })
  sequence!: number | null;

  @JsonField('What the log has there.', { optional: true })
  stored!: object | null;

  @JsonField('What the simulation has there.', { optional: true })
  simulated!: object | null;
}

@Output('Verification', 'What came of playing a stored match again.')
export class VerificationView implements Verification {
  @BooleanField('True if the rules give exactly the stored log and result.')
  verified!: boolean;

  @TextField('Such as `VERIFIED`, `EVENT_DIFFERS` or `RULES_VERSION_UNAVAILABLE`.')
  reason!: Verification['reason'];

  @TextField('The finding, for a person to read.')
  message!: string;

  @TextField('The hash that was recorded with the match.')
  logHash!: string;

  @ObjectField('The first thing that differs.', DifferenceView, { optional: true })
  firstDifference!: DifferenceView | null;
}

export const REPLAY_SUMMARIES = {
  events: "Lists a completed match's events, in order.",
  frames: "Lists a completed match's frames, in order. With many entities, a page holds fewer.",
  transcript: 'The play-by-play of a completed match, as plain text.',
  file: 'A completed match as one self-describing JSON file, which `scrimmage verify` checks.',
  verify: 'Plays a completed match again, and compares the outcome with its stored log.',
};
