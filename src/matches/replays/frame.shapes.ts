import type { Entity, Frame, Stat } from '../../engine/frame.js';
import { SIDE, type Side } from '../../engine/side.js';
import {
  EnumField,
  IntField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';

@Output('Stat', 'A number to show beside an entity.')
class StatView implements Stat {
  @TextField('What it counts, such as `health`.')
  name!: string;

  @NumberField('Its value now.')
  value!: number;

  @NumberField('The value of a full bar, or null for a plain count.', { optional: true })
  max!: number | null;
}

@Output('Entity', 'Something on the field, as it stands in one frame.')
class EntityView implements Entity {
  @TextField('Such as `home-0`. The scene has its name and size.')
  id!: string;

  @TextField('What it is, such as `character`.')
  kind!: string;

  @EnumField('The side that it is on now.', SIDE, { optional: true })
  side!: Side | null;

  @NumberField('The distance of its centre from the left edge.')
  x!: number;

  @NumberField('The distance of its centre from the top edge.')
  y!: number;

  @NumberField('Where it faces, in degrees: 0 is right and 90 is down.')
  heading!: number;

  @TextField('What it is doing.')
  activity!: string;

  @ObjectField('Its numbers.', StatView, { list: true })
  stats!: StatView[];
}

@Output('Frame', 'The state after a tick, ready to draw.')
export class FrameView implements Frame {
  @IntField('Tick 0 is the start.')
  tick!: number;

  @IntField("HOME's score so far.")
  homeScore!: number;

  @IntField("AWAY's score so far.")
  awayScore!: number;

  @ObjectField('Everything that moves or changes.', EntityView, { list: true })
  entities!: EntityView[];
}
