import type { Scene, SceneEntity, SceneSide, Shape } from '../../engine/scene.js';
import { SIDE, type Side } from '../../engine/side.js';
import {
  ColorField,
  EnumField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';

@Output('SceneSide', 'How to show a side.')
class SceneSideView implements SceneSide {
  @TextField('Its name.')
  name!: string;

  @ColorField('Its colour, if it has one: a CSS name, or hex.', { optional: true })
  color!: string | null;
}

@Output('SceneEntity', 'What never changes about an entity of the frames.')
class SceneEntityView implements SceneEntity {
  @TextField('Its id in frames and events.')
  id!: string;

  @TextField('What it is, such as `character`.')
  kind!: string;

  @EnumField('The side on which it starts.', SIDE, { optional: true })
  side!: Side | null;

  @TextField('Its name.')
  name!: string;

  @TextField('Its class, role or tactic.', { optional: true })
  role!: string | null;

  @NumberField('Its size.')
  radius!: number;
}

@Output('Shape', 'A fixed part of the field.')
class ShapeView implements Shape {
  @TextField('What it stands for.')
  kind!: string;

  @TextField('`RECTANGLE` or `CIRCLE`.')
  form!: Shape['form'];

  @EnumField('The side that it belongs to.', SIDE, { optional: true })
  side!: Side | null;

  @NumberField('The x of its centre.')
  x!: number;

  @NumberField('The y of its centre.')
  y!: number;

  @NumberField('The width of its bounding box.')
  width!: number;

  @NumberField('The height of its bounding box.')
  height!: number;
}

@Output('Scene', 'All that stays the same through a match. The origin is the top left corner.')
export class SceneView implements Scene {
  @NumberField("The field's extent along x.")
  width!: number;

  @NumberField("The field's extent along y.")
  height!: number;

  @TextField('The unit of length.')
  unit!: string;

  @TextField('The direction in which x grows: `RIGHT`.')
  xAxis!: Scene['xAxis'];

  @TextField('The direction in which y grows: `DOWN`.')
  yAxis!: Scene['yAxis'];

  @NumberField('The time that one tick stands for.')
  tickSeconds!: number;

  @ObjectField('The HOME side.', SceneSideView)
  home!: SceneSideView;

  @ObjectField('The AWAY side.', SceneSideView)
  away!: SceneSideView;

  @ObjectField('The entities that frames mention.', SceneEntityView, { list: true })
  entities!: SceneEntityView[];

  @ObjectField('The fixed shapes, from the back to the front.', ShapeView, { list: true })
  shapes!: ShapeView[];
}
