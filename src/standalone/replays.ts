import type { Moment } from '../engine/game.js';
import type { Replay } from '../engine/log/match-log.js';
import { moments } from '../engine/log/playback.js';
import { transcribe as transcribeLog } from '../engine/log/transcript.js';
import { verifyReplay as verifyWithRules, type Verification } from '../engine/log/verify.js';
import { findGame } from '../games/registry.js';

/** Each tick's events and frame, from tick 0, whatever has become of the rules. */
export function playBack({ chunks }: Replay): Iterable<Moment> {
  return moments(chunks);
}

/** The play-by-play as plain text. */
export function transcribe({ game, scene, chunks }: Replay): string {
  return transcribeLog(findGame(game), scene, chunks);
}

/** Plays the match again beside its log. Whatever is wrong is an answer, never an error. */
export function verifyReplay(replay: Replay): Verification {
  return verifyWithRules(replay, findGame(replay.game));
}
