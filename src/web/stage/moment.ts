import type { Schemas } from '../api/api.js';

export type Side = Schemas['Side'];
export type Scene = Schemas['Scene'];
export type Shape = Schemas['Shape'];
export type Frame = Schemas['Frame'];
export type Entity = Schemas['Entity'];
export type MatchEvent = Schemas['MatchEventPage']['items'][number];

export type PlayedMatch = Schemas['Match'] & {
  scene: Scene;
  result: Schemas['MatchResult'];
};

/** An event near the playhead. */
export interface Happening {
  event: MatchEvent;
  /** Seconds since it happened. It is negative for the coming tick, so a blow can wind up. */
  age: number;
}

/** Everything that there is to draw at one place of the playhead. */
export interface Moment {
  /** The last whole tick's frame, with its entities moved on towards the next. */
  frame: Frame;
  happenings: Happening[];
  /** The events of the surrounding ticks, in order, later ones included. */
  events: MatchEvent[];
}
