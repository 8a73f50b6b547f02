import type { Game, MatchConfig } from '../game.js';
import type { ProgramLogs } from '../programs/commands.js';
import { programsIn } from '../programs/program.js';
import type { Scene } from '../scene.js';
import { Chunker } from './chunker.js';
import { LiveMatch, type MatchOptions } from './live-match.js';
import type { LogChunk, MatchLog } from './match-log.js';

/** A log whose chunks are in the form in which its host keeps them. */
export type KeptLog<Chunk> = Omit<MatchLog, 'chunks'> & { chunks: Chunk[] };

/** Records a match tick by tick, for a caller that may give up on it. */
export class Recorder<Chunk> {
  private readonly match: LiveMatch;
  private readonly chunker = new Chunker();
  private readonly chunks: Chunk[] = [];

  /** `keep` gets each chunk as it closes. One that compresses it keeps a long match small. */
  constructor(
    game: Game,
    config: MatchConfig,
    seed: string,
    private readonly keep: (chunk: LogChunk) => Chunk,
    options?: MatchOptions,
  ) {
    this.match = new LiveMatch(game, config, seed, options);
  }

  get scene(): Scene {
    return this.match.scene;
  }

  /** For each side that a program plays. They are no part of the log, since they are private. */
  get programLogs(): ProgramLogs {
    return this.match.programLogs;
  }

  /** Plays one tick. After the last, it gives the log. */
  advance(): KeptLog<Chunk> | null {
    const { match, chunker, chunks, keep } = this;
    chunker.add(match.advance());
    const { scene, result } = match;
    if (result) return { scene, result, chunks: chunks.concat(chunker.finish().map(keep)) };
    const full = chunker.take();
    if (full) chunks.push(keep(full));
    return null;
  }
}

/** Plays a match to its end, and keeps every event and frame. */
export function recordMatch<Config extends MatchConfig>(
  game: Game<Config>,
  config: Config,
  seed: string,
  options?: MatchOptions,
): MatchLog & { programLogs?: ProgramLogs } {
  const recorder = new Recorder(game, config, seed, (chunk) => chunk, options);
  for (;;) {
    const log = recorder.advance();
    if (!log) continue;
    return programsIn(config).length > 0 ? { ...log, programLogs: recorder.programLogs } : log;
  }
}
