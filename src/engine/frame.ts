import type { Side } from './side.js';

export interface Stat {
  name: string;
  value: number;
  /** The value of a full bar, or null for a plain count. */
  max: number | null;
}

/** Anything that moves or changes. It holds no user's text: names live in the scene. */
export interface Entity {
  id: string;
  kind: string;
  side: Side | null;
  x: number;
  y: number;
  /** Degrees from the x axis towards the y axis, from 0 up to 360. */
  heading: number;
  activity: string;
  stats: Stat[];
}

/**
 * What a spectator sees of a state. Round its numbers: few decimals make a small log. It may share
 * objects with earlier views, but must never change them: the log compares each view with the last.
 */
export interface View {
  homeScore: number;
  awayScore: number;
  entities: Entity[];
}

/** The view after a tick. Tick 0 is the start. */
export interface Frame extends View {
  tick: number;
}
