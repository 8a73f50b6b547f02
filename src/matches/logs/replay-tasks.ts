// The work on logs that runs in threads. Whatever it imports is loaded into each of them.
import { createHash } from 'node:crypto';
import type { MatchLog, MatchSpec, Replay } from '../../engine/log/match-log.js';
import { Recorder } from '../../engine/log/recorder.js';
import { writeReplayFile } from '../../engine/log/replay-file.js';
import { transcribe } from '../../engine/log/transcript.js';
import { verifyReplay, type Verification } from '../../engine/log/verify.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';
import { restoreChunk, storeChunks, type StoredChunk } from './stored-chunk.js';

export type StoredLog = Omit<MatchLog, 'chunks'> & { chunks: StoredChunk[] };
export type StoredReplay = MatchSpec & StoredLog;

/** How long the matches that share a trip to a thread may keep each other waiting. */
const GROUP_MILLISECONDS = 25;

export const REPLAY_TASKS: TaskModule<{
  record: typeof record;
  recordQuickOnes: typeof recordQuickOnes;
  transcript: typeof transcript;
  file: typeof file;
  verify: typeof verify;
}> = { url: import.meta.url };

export function record(spec: MatchSpec): StoredLog {
  return recordBy(Infinity, spec)!;
}

/** The logs of the first few matches: it drops the one that is under way when time is up. */
export function recordQuickOnes(specs: MatchSpec[]): StoredLog[] {
  const deadline = performance.now() + GROUP_MILLISECONDS;
  const logs: StoredLog[] = [];
  for (const spec of specs) {
    const log = recordBy(deadline, spec);
    if (!log) break;
    logs.push(log);
  }
  return logs;
}

function recordBy(deadline: number, { game, config, seed }: MatchSpec): StoredLog | null {
  const recorder = new Recorder(findGame(game)!, config, seed, createHash('sha256'));
  while (performance.now() < deadline) {
    const log = recorder.advance();
    if (log) return { ...log, chunks: storeChunks(log.chunks) };
  }
  return null;
}

export function transcript({ game, scene, chunks }: StoredReplay): string {
  return transcribe(findGame(game), scene, chunks.map(restoreChunk));
}

export function file(stored: StoredReplay): string {
  return writeReplayFile(restore(stored));
}

export function verify(stored: StoredReplay): Verification {
  let replay: Replay;
  try {
    replay = restore(stored);
  } catch {
    const message = 'The stored log cannot be decompressed.';
    const { logHash } = stored.result;
    return { verified: false, reason: 'LOG_DAMAGED', message, logHash, firstDifference: null };
  }
  return verifyReplay(replay, findGame(stored.game));
}

function restore(stored: StoredReplay): Replay {
  return { ...stored, chunks: stored.chunks.map(restoreChunk) };
}
