// What a game says about its highlights. `log/highlights.ts` chooses them.
import type { View } from './frame.js';
import type { GameEvent } from './game.js';

export type Score = Pick<View, 'homeScore' | 'awayScore'>;

/** How the match stands in the tick of an event. */
export interface Situation {
  before: Score;
  after: Score;
  /** Whether a side went ahead in this tick, or drew level. */
  swing: 'AHEAD' | 'LEVEL' | null;
  /** How much of the match has been played, from 0 to 1. */
  progress: number;
}

/** It is given the stored log alone, which may come from an earlier rules version. */
export interface Highlighting<Event extends GameEvent = GameEvent> {
  /** How long a clip runs up to its key event, and on after it. */
  secondsBefore: number;
  secondsAfter: number;
  /** From 0, for an event that is never shown, to about 10 for one that decides a match. */
  weigh(event: Event, situation: Situation): number;
  /** The name of a tick in the short transcript, where that says more than its time. */
  nameTick?(tick: number): string;
}

/** For a game that says nothing: any event will do, but best one that moves the score. */
export const PLAIN_HIGHLIGHTING: Highlighting = {
  secondsBefore: 3,
  secondsAfter: 1,
  weigh(_event, { before, after, swing }) {
    if (swing) return 6;
    return before.homeScore === after.homeScore && before.awayScore === after.awayScore ? 1 : 3;
  },
};
