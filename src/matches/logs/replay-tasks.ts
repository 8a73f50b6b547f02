// The work on stored logs that runs in threads. Whatever it imports is loaded into each of them.
import { findHighlights, type Highlight } from '../../engine/log/highlights.js';
import { inspectTick, type Decision } from '../../engine/log/inspect.js';
import { DamagedLogError, type LogChunk, type MatchSpec } from '../../engine/log/match-log.js';
import { transcriptLines } from '../../engine/log/transcript.js';
import { verifyReplay, type Verification } from '../../engine/log/verify.js';
import type { Side } from '../../engine/side.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';
import { packText } from './packed-text.js';
import {
  restoreChunk,
  restoreOrders,
  type ByteMeter,
  type StoredChunk,
  type StoredLog,
} from './stored-chunk.js';

const PIECE_CHARACTERS = 2 ** 18;

export type StoredReplay = MatchSpec & StoredLog;

export const REPLAY_TASKS: TaskModule<{
  transcript: typeof transcript;
  highlights: typeof highlights;
  verify: typeof verify;
  inspect: typeof inspect;
}> = {
  url: import.meta.url,
};

/** The transcript in packed pieces. It ends after the first piece that passes `maxCharacters`. */
export function transcript({
  game,
  scene,
  chunks,
  maxCharacters,
}: StoredReplay & { maxCharacters: number }): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let characters = 0;
  let piece = '';
  for (const line of transcriptLines(findGame(game), scene, restored(chunks))) {
    piece += `${line}\n`;
    if (piece.length < PIECE_CHARACTERS) continue;
    pieces.push(packText(piece));
    characters += piece.length;
    if (characters > maxCharacters) return pieces;
    piece = '';
  }
  return [...pieces, packText(piece)];
}

export interface FoundHighlights {
  clips: Highlight[];
  /** What finding them cost. */
  decodedBytes: number;
}

export function highlights(stored: StoredReplay): FoundHighlights {
  let decodedBytes = 0;
  const withoutOrders = stored.chunks.map((chunk) => ({ ...chunk, orders: null }));
  const chunks = restored(withoutOrders, (bytes) => (decodedBytes += bytes));
  const clips = findHighlights(findGame(stored.game), { ...stored, chunks });
  return { clips, decodedBytes };
}

export function verify(stored: StoredReplay): Verification {
  return verifyReplay({ ...stored, chunks: restored(stored.chunks) }, findGame(stored.game));
}

export function inspect({
  side,
  tick,
  ...stored
}: StoredReplay & { side: Side; tick: number }): Decision {
  const chunks = ordersIn(stored.chunks);
  return inspectTick({ ...stored, chunks }, findGame(stored.game)!, side, tick);
}

function* ordersIn(chunks: readonly StoredChunk[]): Iterable<Omit<LogChunk, 'events' | 'frames'>> {
  for (const chunk of chunks)
    yield { firstTick: chunk.firstTick, lastTick: chunk.lastTick, ...restoreOrders(chunk) };
}

/** One at a time: a whole log can take a hundred times its stored size. */
function* restored(chunks: readonly StoredChunk[], meter?: ByteMeter): Iterable<LogChunk> {
  for (const chunk of chunks) yield restoreOrBlame(chunk, meter);
}

function restoreOrBlame(chunk: StoredChunk, meter?: ByteMeter): LogChunk {
  try {
    return restoreChunk(chunk, meter);
  } catch {
    throw new DamagedLogError('It cannot be decompressed.');
  }
}
