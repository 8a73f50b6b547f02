// The work on logs that runs in threads. Whatever it imports is loaded into each of them.
import type { MatchLog, MatchSpec, Replay } from '../engine/log/match-log.js';
import { recordMatch } from '../engine/log/recorder.js';
import { writeReplayFile } from '../engine/log/replay-file.js';
import { transcribe } from '../engine/log/transcript.js';
import { verifyReplay, type Verification } from '../engine/log/verify.js';
import { findGame } from '../games/rules-registry.js';
import type { TaskModule } from '../platform/threads.js';
import { restoreChunk, storeChunks, type StoredChunk } from './stored-chunk.js';

export type StoredLog = Omit<MatchLog, 'chunks'> & { chunks: StoredChunk[] };
export type StoredReplay = MatchSpec & StoredLog;

export const REPLAY_TASKS: TaskModule<{
  record: typeof record;
  transcript: typeof transcript;
  file: typeof file;
  verify: typeof verify;
}> = { url: import.meta.url };

export function record({ game, config, seed }: MatchSpec): StoredLog {
  const log = recordMatch(findGame(game)!, config, seed);
  return { ...log, chunks: storeChunks(log.chunks) };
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
