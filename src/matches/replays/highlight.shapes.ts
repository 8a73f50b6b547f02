import { ApiProperty } from '@nestjs/swagger';
import { boolean, integer, object, text } from '../../engine/input/fields.js';
import { MAX_HIGHLIGHTS } from '../../engine/log/highlights.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
import { ANY_EVENT, EventView } from './event.shapes.js';

const KEY_EVENT = 'The event that it is there for.';

@Output('Highlight', 'A stretch of a match that is worth watching.')
class HighlightView extends complete({
  fromTick: integer('Its first tick.'),
  toTick: integer('Its last tick.'),
  event: object(KEY_EVENT, EventView),
  homeScore: integer("HOME's score after the event's tick."),
  awayScore: integer("AWAY's score after the event's tick."),
  text: text("One line: what mattered in the event's tick, and the score."),
}) {}

ApiProperty({ ...ANY_EVENT, type: Array, isArray: false, description: KEY_EVENT })(
  HighlightView.prototype,
  'event',
);

@Output('Highlights', 'The moments that mattered in a match.')
export class HighlightsView extends complete({
  clips: object(
    `At most ${MAX_HIGHLIGHTS}, in order and never overlapping. The last shows the end.`,
    HighlightView,
    { list: true },
  ),
}) {}

@Arguments()
export class TranscriptOptions extends given({
  highlights: boolean('Gives only a line for each highlight.', { default: false }),
}) {}
