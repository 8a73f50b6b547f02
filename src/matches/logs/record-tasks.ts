// Playing and recording, which runs in threads. Whatever it imports is loaded into each of them.
import { createHash } from 'node:crypto';
import type { MatchSpec } from '../../engine/log/match-log.js';
import { Recorder } from '../../engine/log/recorder.js';
import type { Programs } from '../../engine/programs/commands.js';
import type { Sources } from '../../engine/programs/program.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';
import {
  chunkStorer,
  storeProgramLogs,
  type StoredChunk,
  type StoredLog,
  type StoredProgramLog,
} from './stored-chunk.js';

/** In ticks times entities: a few milliseconds. */
const MOST_QUICK_WORK = 1500;

export const RECORD_TASKS: TaskModule<{
  record: typeof record;
  recordQuick: typeof recordQuick;
  recordWithPrograms: typeof recordWithPrograms;
}> = { url: import.meta.url };

export function record(spec: MatchSpec): StoredLog {
  return recordWithin(Infinity, recorderFor(spec))!;
}

/** Only a thread that is given such a match loads the sandbox. */
export async function recordWithPrograms(
  spec: MatchSpec & { sources: Sources },
): Promise<{ log: StoredLog; programLogs: StoredProgramLog[] }> {
  const { loadPrograms } = await import('../../sandbox/load.js');
  const recorder = recorderFor(spec, await loadPrograms(spec.sources));
  const log = recordWithin(Infinity, recorder)!;
  return { log, programLogs: storeProgramLogs(recorder.programLogs) };
}

/** The log of each match, or null for one that is not quick. */
export function recordQuick(specs: MatchSpec[]): (StoredLog | null)[] {
  return specs.map((spec) => recordWithin(MOST_QUICK_WORK, recorderFor(spec)));
}

export function wasQuick({ scene, result }: Omit<StoredLog, 'chunks'>): boolean {
  return result.ticks * scene.entities.length <= MOST_QUICK_WORK;
}

function recorderFor(
  { game, config, seed }: MatchSpec,
  programs?: Programs,
): Recorder<StoredChunk> {
  const options = { hash: createHash('sha256'), programs };
  return new Recorder(findGame(game)!, config, seed, chunkStorer(), options);
}

function recordWithin(work: number, recorder: Recorder<StoredChunk>): StoredLog | null {
  for (let tick = 0; tick * recorder.scene.entities.length <= work; tick++) {
    const log = recorder.advance();
    if (log) return log;
  }
  return null;
}
