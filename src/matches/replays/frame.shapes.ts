import type { Frame } from '../../engine/frame.js';
import { integer, number, object, oneOf, text } from '../../engine/input/fields.js';
import { SIDE } from '../../engine/side.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('Stat', 'A number to show beside an entity.')
class StatView extends complete({
  name: text('What it counts, such as `health`.'),
  value: number('Its value now.'),
  max: number('The value of a full bar, or null for a plain count.', { optional: true }),
}) {}

@Output('Entity', 'Something on the field, as it stands in one frame.')
class EntityView extends complete({
  id: text('Such as `home-0`. The scene has its name and size.', { graphQlName: 'entityId' }),
  kind: text('What it is, such as `character`.'),
  side: oneOf('The side that it is on now.', SIDE, { optional: true }),
  x: number('The distance of its centre from the left edge.'),
  y: number('The distance of its centre from the top edge.'),
  heading: number('Where it faces, in degrees: 0 is right and 90 is down.'),
  activity: text('What it is doing.'),
  stats: object('Its numbers.', StatView, { list: true }),
}) {}

@Output('Frame', 'The state after a tick, ready to draw.')
export class FrameView
  extends complete({
    tick: integer('Tick 0 is the start.'),
    homeScore: integer("HOME's score so far."),
    awayScore: integer("AWAY's score so far."),
    entities: object('Everything that moves or changes.', EntityView, { list: true }),
  })
  implements Frame {}
