import type { Schemas } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';

export type Side = Schemas['Side'];
export type Scene = Schemas['Scene'];
export type Shape = Schemas['Shape'];
export type Frame = Schemas['Frame'];
export type Entity = Schemas['Entity'];

/** An event of one game, or of any. Two games may give one `type` different fields. */
export type MatchEvent<Game extends GameId = GameId> = GameId extends Game
  ? Schemas['MatchEventPage']['items'][number]
  : Schemas[(keyof Schemas & `${Capitalize<Game>}${string}Event`) | 'MatchEndedEvent'];

export type PlayedMatch = Schemas['Match'] & {
  scene: Scene;
  result: Schemas['MatchResult'];
};

export function isPlayed(match: Schemas['Match']): match is PlayedMatch {
  return Boolean(match.result && match.scene);
}

/** An event near the playhead. */
export interface Happening<Game extends GameId = GameId> {
  event: MatchEvent<Game>;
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
