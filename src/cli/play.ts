import { recordMatch } from '../engine/log/recorder.js';
import { writeReplayFile } from '../engine/log/replay-file.js';
import { transcribe } from '../engine/log/transcript.js';
import { gameApi } from '../games/api-registry.js';
import { MatchInput } from '../matches/match.input.js';
import { planMatch } from '../matches/plan-match.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { isId } from '../platform/ids.js';
import { readInput } from '../platform/shapes/read-input.js';
import { newSeed } from '../runs/new-seed.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import { readText, writeText } from './files.js';

const MAX_MATCH_FILE_BYTES = 1024 * 1024;

export interface PlayOptions {
  seed?: string;
  replay?: string;
}

const NOTHING_SAVED: SavedLookup = {
  find(_entity, id) {
    if (!isId(id)) return Promise.resolve(null);
    const advice = 'Give it in place, or submit the match to the server that has it.';
    return Promise.reject(
      InvalidInput.at('', `play opens no database, so it cannot look up ${id}. ${advice}`),
    );
  },
};

export async function play(path: string, options: PlayOptions): Promise<void> {
  const input = readInput(MatchInput, parseJson(path, await readText(path, MAX_MATCH_FILE_BYTES)));
  const seed = options.seed ?? input.seed ?? newSeed();
  const { game, rulesVersion, spec } = await planMatch(input.game, seed, NOTHING_SAVED);
  const { engine } = gameApi(game);
  const log = recordMatch(engine, spec.config, seed);

  if (options.replay !== undefined) {
    await writeText(
      options.replay,
      writeReplayFile({ game, rulesVersion, seed, config: spec.config, ...log }),
    );
  }
  process.stdout.write(transcribe(engine, log.scene, log.chunks));
  console.error(`\nseed     ${seed}\nlogHash  ${log.result.logHash}`);
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StartupError(`${path} is not valid JSON: ${messageOf(error)}`);
  }
}
