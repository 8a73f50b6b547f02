import type { MatchEvent, PlayedMatch } from '../../stage/moment.js';
import type { Staging } from '../../stage/staging.js';
import type { HighlightsMode } from './use-highlights.js';
import type { Playback } from './use-playback.js';

/** What the parts of the player share. */
export interface Show {
  match: PlayedMatch;
  staging: Staging;
  playback: Playback;
  keyEvents: MatchEvent[];
  highlights: HighlightsMode;
  toggleFullScreen: () => void;
}

/** Such as "12:05", or the game's own name for the tick. */
export function timeOf({ match, staging }: Show, tick: number): string {
  if (staging.nameTick) return staging.nameTick(tick);
  const seconds = Math.floor(tick * match.scene.tickSeconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
