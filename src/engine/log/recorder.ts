import type { Game, MatchConfig } from '../game.js';
import { Chunker } from './chunker.js';
import { LiveMatch } from './live-match.js';
import type { MatchLog } from './match-log.js';

/** Plays a match to its end, and keeps every event and frame. */
export function recordMatch<Config extends MatchConfig>(
  game: Game<Config>,
  config: Config,
  seed: string,
): MatchLog {
  const match = new LiveMatch(game, config, seed);
  const chunker = new Chunker();
  while (!match.result) chunker.add(match.advance());
  return { scene: match.scene, result: match.result, chunks: chunker.finish() };
}
