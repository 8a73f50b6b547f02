// Playing and recording, which runs in threads. Whatever it imports is loaded into each of them.
import { createHash } from 'node:crypto';
import type { MatchSpec } from '../../engine/log/match-log.js';
import { Recorder } from '../../engine/log/recorder.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';
import { chunkStorer, type StoredLog } from './stored-chunk.js';

/** In ticks times entities: a few milliseconds. */
const MOST_QUICK_WORK = 1500;

export const RECORD_TASKS: TaskModule<{ record: typeof record; recordQuick: typeof recordQuick }> =
  { url: import.meta.url };

export function record(spec: MatchSpec): StoredLog {
  return recordWithin(Infinity, spec)!;
}

/** The log of each match, or null for one that is not quick. */
export function recordQuick(specs: MatchSpec[]): (StoredLog | null)[] {
  return specs.map((spec) => recordWithin(MOST_QUICK_WORK, spec));
}

export function wasQuick({ scene, result }: Omit<StoredLog, 'chunks'>): boolean {
  return result.ticks * scene.entities.length <= MOST_QUICK_WORK;
}

function recordWithin(work: number, { game, config, seed }: MatchSpec): StoredLog | null {
  const recorder = new Recorder(findGame(game)!, config, seed, chunkStorer(), {
    hash: createHash('sha256'),
  });
  for (let tick = 0; tick * recorder.scene.entities.length <= work; tick++) {
    const log = recorder.advance();
    if (log) return log;
  }
  return null;
}
