import { color, number, object, oneOf, text, type Field } from '../../engine/input/fields.js';
import type { Scene, Shape } from '../../engine/scene.js';
import { SIDE } from '../../engine/side.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('SceneSide', 'How to show a side.')
class SceneSideView extends complete({
  name: text('Its name.'),
  color: color('Its colour, if it has one: a CSS name, or hex.', { optional: true }),
}) {}

/** Untyped, since a typed output would have to hold a null where the stored scene has nothing. */
const OFTEN_ABSENT: object = {
  abilities: text('The names of its custom abilities, if it has any.', {
    list: true,
    optional: true,
  }),
};

@Output('SceneEntity', 'What never changes about an entity of the frames.')
class SceneEntityView extends complete({
  id: text('Its id in frames and events.', { graphQlName: 'entityId' }),
  kind: text('What it is, such as `character`.'),
  side: oneOf('The side on which it starts.', SIDE, { optional: true }),
  name: text('Its name.'),
  role: text('Its class, role or tactic.', { optional: true }),
  radius: number('Its size.'),
  ...OFTEN_ABSENT,
}) {}

@Output('Shape', 'A fixed part of the field.')
class ShapeView extends complete({
  kind: text('What it stands for.'),
  form: text('`RECTANGLE` or `CIRCLE`.') as Field<Shape['form']>,
  side: oneOf('The side that it belongs to.', SIDE, { optional: true }),
  x: number('The x of its centre.'),
  y: number('The y of its centre.'),
  width: number('The width of its bounding box.'),
  height: number('The height of its bounding box.'),
}) {}

@Output('Scene', 'All that stays the same through a match. The origin is the top left corner.')
export class SceneView
  extends complete({
    width: number("The field's extent along x."),
    height: number("The field's extent along y."),
    unit: text('The unit of length.'),
    xAxis: text('The direction in which x grows: `RIGHT`.') as Field<'RIGHT'>,
    yAxis: text('The direction in which y grows: `DOWN`.') as Field<'DOWN'>,
    tickSeconds: number('The time that one tick stands for.'),
    home: object('The HOME side.', SceneSideView),
    away: object('The AWAY side.', SceneSideView),
    entities: object('The entities that frames mention.', SceneEntityView, { list: true }),
    shapes: object('The fixed shapes, from the back to the front.', ShapeView, { list: true }),
  })
  implements Scene {}
