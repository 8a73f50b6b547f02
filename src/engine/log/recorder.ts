import type { Game, MatchConfig } from '../game.js';
import { Chunker } from './chunker.js';
import { LiveMatch } from './live-match.js';
import type { Sha256 } from './log-hash.js';
import type { MatchLog } from './match-log.js';

/** Records a match tick by tick, for a caller that may give up on it. */
export class Recorder {
  private readonly match: LiveMatch;
  private readonly chunker = new Chunker();

  constructor(game: Game, config: MatchConfig, seed: string, hash?: Sha256) {
    this.match = new LiveMatch(game, config, seed, hash);
  }

  /** Plays one tick. After the last, it gives the log. */
  advance(): MatchLog | null {
    this.chunker.add(this.match.advance());
    const { scene, result } = this.match;
    return result && { scene, result, chunks: this.chunker.finish() };
  }
}

/** Plays a match to its end, and keeps every event and frame. */
export function recordMatch<Config extends MatchConfig>(
  game: Game<Config>,
  config: Config,
  seed: string,
): MatchLog {
  const recorder = new Recorder(game, config, seed);
  for (;;) {
    const log = recorder.advance();
    if (log) return log;
  }
}
