import type { LoggedEvent, MatchConfig, Outcome } from '../game.js';
import type { Scene } from '../scene.js';
import type { PackedFrames } from './frame-codec.js';
import type { PackedOrders } from './order-codec.js';

/** All that decides a match. */
export interface MatchSpec {
  game: string;
  rulesVersion: number;
  seed: string;
  config: MatchConfig;
}

export interface MatchResult extends Outcome {
  ticks: number;
  homeScore: number;
  awayScore: number;
  logHash: string;
  /** The game's own statistics, under its id. */
  statistics: Record<string, object>;
}

/** A stretch of consecutive ticks that can be read without any other. */
export interface LogChunk {
  firstTick: number;
  lastTick: number;
  events: LoggedEvent[];
  frames: PackedFrames;
  /** In every chunk of a match that took orders from outside, and in no other. */
  orders?: PackedOrders;
}

/** A finished match, which plays back with no help from the rules. */
export interface MatchLog {
  scene: Scene;
  result: MatchResult;
  chunks: LogChunk[];
}

/** A match together with what decided it: the content of a replay file. */
export type Replay = MatchSpec & MatchLog;

/** A stored log breaks its format, so it cannot be played back. */
export class DamagedLogError extends Error {
  override readonly name = 'DamagedLogError';
}
