import type { Frame } from '../frame.js';
import type { LoggedEvent, Moment } from '../game.js';
import { packFrames } from './frame-codec.js';
import type { LogChunk } from './match-log.js';

/** Part of the format: readers refuse a longer chunk. */
export const MAX_CHUNK_TICKS = 512;
/** Entities and stats, over all its frames, that fill a chunk. They decode in about 2 ms. */
export const FULL_CHUNK_ITEMS = 24_000;

/** Cuts a log into chunks, and packs each as it fills so that few frames are ever held. */
export class Chunker {
  private readonly chunks: LogChunk[] = [];
  private frames: Frame[] = [];
  private events: LoggedEvent[] = [];
  private items = 0;

  add({ events, frame }: Moment): void {
    this.frames.push(frame);
    for (const event of events) this.events.push(event);
    for (const entity of frame.entities) this.items += 1 + entity.stats.length;
    if (this.frames.length === MAX_CHUNK_TICKS || this.items >= FULL_CHUNK_ITEMS) this.pack();
  }

  finish(): LogChunk[] {
    if (this.frames.length > 0) this.pack();
    return this.chunks;
  }

  private pack(): void {
    const { frames, events } = this;
    this.chunks.push({
      firstTick: frames[0]!.tick,
      lastTick: frames.at(-1)!.tick,
      events,
      frames: packFrames(frames),
    });
    this.frames = [];
    this.events = [];
    this.items = 0;
  }
}
