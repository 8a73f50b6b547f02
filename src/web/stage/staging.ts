import type { FunctionComponent } from 'preact';
import type { GameId } from '../api/catalogue.js';
import type { Frame, Happening, MatchEvent, Scene } from './moment.js';

export interface StageProps<Game extends GameId = GameId> {
  scene: Scene;
  frame: Frame;
  happenings: Happening<Game>[];
  /** The key events of the whole match. */
  keyEvents: MatchEvent<Game>[];
}

export type DetailsProps = Pick<StageProps, 'scene' | 'frame'>;

/** All that the player needs to show one game. */
export interface Staging<Game extends GameId = GameId> {
  /** Drawn again for each picture of the screen. */
  Stage: FunctionComponent<StageProps<Game>>;
  /** The legend and rosters, under the controls. Drawn again for each tick. */
  Details: FunctionComponent<DetailsProps>;
  /** The events that the seek bar marks, or if there is `isKey`, those of them that it picks. */
  keyTypes?: MatchEvent<Game>['type'][];
  isKey?: (event: MatchEvent<Game>) => boolean;
  /** Events too frequent to be read as captions. */
  minorTypes?: MatchEvent<Game>['type'][];
  /** What a side's score counts. */
  scoreLabel: string;
  /** Words for the reasons for a result, where their own names will not do. */
  reasons?: Partial<Record<string, string>>;
  /** The name of a tick, where that says more than its time. */
  nameTick?: (tick: number) => string;
  /** The part of the match that a frame is in, such as its half. */
  period?: (frame: Frame) => string;
  /** The entities that get from one frame to the next without travelling. */
  teleports?: (before: Frame, after: Frame) => string[];
}
