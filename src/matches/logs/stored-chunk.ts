import { brotliCompressSync, constants } from 'node:zlib';
import type { LoggedEvent } from '../../engine/game.js';
import type { PackedFrames } from '../../engine/log/frame-codec.js';
import type { LogChunk } from '../../engine/log/match-log.js';
import type { KeptLog } from '../../engine/log/recorder.js';
import type { ProgramLogs } from '../../engine/programs/commands.js';
import { SIDES, type Side } from '../../engine/side.js';
import { uninterrupted } from '../../platform/thread-gate.js';
import { unpackText } from './packed-text.js';

const { BROTLI_PARAM_LGWIN, BROTLI_PARAM_QUALITY } = constants;

/** Higher qualities take many times as long, and wider windows a quarter longer, to save little. */
const LONG_TEXT_OPTIONS = { params: { [BROTLI_PARAM_QUALITY]: 3, [BROTLI_PARAM_LGWIN]: 16 } };
const MAX_SHORT_TEXT_LENGTH = 16_384;
/** On a short text, setting up Brotli's tables and buffers takes longer than using them. */
const SHORT_TEXT_OPTIONS = {
  params: { [BROTLI_PARAM_QUALITY]: 2, [BROTLI_PARAM_LGWIN]: 15 },
  chunkSize: 2048,
};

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
  /** Null in a match with no program. */
  orders: Uint8Array | null;
}

export type StoredLog = KeptLog<StoredChunk>;

/** Compressed, as a chunk's parts are: a line in every tick would outweigh the match's own log. */
export interface StoredProgramLog {
  side: Side;
  log: Uint8Array;
}

export function storeProgramLogs(logs: ProgramLogs): StoredProgramLog[] {
  return SIDES.flatMap((side) => (logs[side] ? { side, log: compress(logs[side]) } : []));
}

/** Compresses the chunks of one log, which it must be given in order. */
export function chunkStorer(): (chunk: LogChunk) => StoredChunk {
  let nextSequence = 0;
  return ({ firstTick, lastTick, events, frames, orders }) => {
    nextSequence += events.length;
    return {
      firstTick,
      lastTick,
      nextSequence,
      events: compress(events),
      frames: compress(frames),
      orders: orders ? compress(orders) : null,
    };
  };
}

/** Is told the size of each part of events or frames that is unpacked. */
export type ByteMeter = (bytes: number) => void;

export function restoreChunk(chunk: StoredChunk, meter?: ByteMeter): LogChunk {
  const { firstTick, lastTick, events, frames } = chunk;
  return {
    firstTick,
    lastTick,
    events: decompress(events, meter) as LoggedEvent[],
    frames: decompress(frames, meter) as PackedFrames,
    ...restoreOrders(chunk),
  };
}

export function restoreOrders({ orders }: StoredChunk): Pick<LogChunk, 'orders'> {
  return orders ? { orders: decompress(orders) as LogChunk['orders'] } : {};
}

function compress(value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  const options = json.length <= MAX_SHORT_TEXT_LENGTH ? SHORT_TEXT_OPTIONS : LONG_TEXT_OPTIONS;
  // A copy, or the whole of zlib's larger buffer would travel between threads.
  return new Uint8Array(uninterrupted(() => brotliCompressSync(json, options)));
}

function decompress(bytes: Uint8Array, meter?: ByteMeter): unknown {
  const json = unpackText(bytes);
  meter?.(json.length);
  return JSON.parse(json.toString());
}
