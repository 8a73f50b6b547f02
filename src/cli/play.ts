import { nothingSaved, type SavedLookup } from '../engine/entry/saved.js';
import { readShape } from '../engine/input/read-shape.js';
import { recordMatch } from '../engine/log/recorder.js';
import { writeReplayFile } from '../engine/log/replay-file.js';
import { transcribe } from '../engine/log/transcript.js';
import type { Side } from '../engine/side.js';
import { MATCH_INPUT, type MatchInput } from '../games/game.shapes.js';
import { findGame } from '../games/registry.js';
import { planMatch } from '../matches/playing/plan-match.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { newSeed } from '../platform/seeds.js';
import { readText, writeText } from './files.js';

const MAX_MATCH_FILE_BYTES = 1024 * 1024;

export interface PlayOptions {
  seed?: string;
  replay?: string;
  game?: string;
  rules?: string;
  charset?: string;
  ignoreColumns?: string[];
}

export async function play(path: string, options: PlayOptions): Promise<void> {
  if (options.game !== undefined || options.rules !== undefined) {
    throw new StartupError('--game and --rules go with two team files. A match file has its own.');
  }
  if (options.charset !== undefined || options.ignoreColumns !== undefined) {
    throw new StartupError('--charset and --ignore-columns go with two team files.');
  }
  const input = readShape(MATCH_INPUT, parseJson(path, await readText(path, MAX_MATCH_FILE_BYTES)));
  await playAndPrint(input, nothingSaved('play'), options);
}

export async function playAndPrint(
  input: MatchInput,
  lookup: SavedLookup,
  options: PlayOptions,
): Promise<{ winner: Side | null; countsForRecords: boolean }> {
  const seed = options.seed ?? input.seed ?? newSeed();
  const { game, rulesVersion, spec } = await planMatch(input.game, seed, lookup);
  const engine = findGame(game)!;
  const log = recordMatch(engine, spec.config, seed);

  if (options.replay !== undefined) {
    await writeText(
      options.replay,
      writeReplayFile({ game, rulesVersion, seed, config: spec.config, ...log }),
    );
  }
  process.stdout.write(transcribe(engine, log.scene, log.chunks));
  console.error(`\nseed     ${seed}\nlogHash  ${log.result.logHash}`);
  return { winner: log.result.winner, countsForRecords: spec.countsForRecords };
}

export function parseJson(source: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StartupError(`${source} is not valid JSON: ${messageOf(error)}`);
  }
}
