import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { LoggedEvent } from '../engine/game.js';
import type { PackedFrames } from '../engine/log/frame-codec.js';
import type { LogChunk } from '../engine/log/match-log.js';

/** Higher qualities take many times as long, to save a few percent. */
const BROTLI_QUALITY = 5;
/** On a short text, this takes a third of the time and costs about a hundred bytes. */
const SHORT_TEXT = { maxLength: 16_384, quality: 3 };

/** Where a chunk lies in its log. */
export interface ChunkSpan {
  firstTick: number;
  lastTick: number;
  /** The number of events in this chunk and all before it. */
  nextSequence: number;
}

/** A chunk as the database holds it. Events and frames are apart, since most reads want one. */
export interface StoredChunk extends ChunkSpan {
  events: Uint8Array;
  frames: Uint8Array;
}

export function storeChunks(chunks: readonly LogChunk[]): StoredChunk[] {
  let nextSequence = 0;
  return chunks.map(({ firstTick, lastTick, events, frames }) => {
    nextSequence += events.length;
    return {
      firstTick,
      lastTick,
      nextSequence,
      events: compress(events),
      frames: compress(frames),
    };
  });
}

export function restoreChunk({ firstTick, lastTick, events, frames }: StoredChunk): LogChunk {
  return { firstTick, lastTick, events: restoreEvents(events), frames: restoreFrames(frames) };
}

export function restoreEvents(bytes: Uint8Array): LoggedEvent[] {
  return decompress(bytes) as LoggedEvent[];
}

export function restoreFrames(bytes: Uint8Array): PackedFrames {
  return decompress(bytes) as PackedFrames;
}

function compress(value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]:
      json.length <= SHORT_TEXT.maxLength ? SHORT_TEXT.quality : BROTLI_QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: json.length,
  };
  // A copy, or the whole of zlib's larger buffer would travel between threads.
  return new Uint8Array(brotliCompressSync(json, { params }));
}

function decompress(bytes: Uint8Array): unknown {
  return JSON.parse(brotliDecompressSync(bytes).toString());
}
