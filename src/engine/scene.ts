import type { Side } from './side.js';

/** What never changes about an entity of the frames. */
export interface SceneEntity {
  id: string;
  kind: string;
  /** The side on which it starts. */
  side: Side | null;
  name: string;
  /** Its class, role or tactic. */
  role: string | null;
  radius: number;
  /** The names of the abilities that a user made for it, if it has any. Events give their places. */
  abilities?: string[] | null;
}

/** A fixed part of the field, given by its centre and the size of its bounding box. */
export interface Shape {
  kind: string;
  form: 'RECTANGLE' | 'CIRCLE';
  side: Side | null;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A game's part of the scene. The origin is the top left corner: x runs right and y down. */
export interface Scenery {
  width: number;
  height: number;
  /** The unit of length, such as "m". */
  unit: string;
  tickSeconds: number;
  entities: SceneEntity[];
  shapes: Shape[];
}

export interface SceneSide {
  name: string;
  color: string | null;
}

/** Everything about a match that stays the same from the first frame to the last. */
export interface Scene extends Scenery {
  xAxis: 'RIGHT';
  yAxis: 'DOWN';
  home: SceneSide;
  away: SceneSide;
}
