import type { LoggedEvent, Moment } from '../game.js';
import { FramePacker } from './frame-codec.js';
import type { LogChunk } from './match-log.js';
import { OrderPacker } from './order-codec.js';

/** Part of the format: readers refuse a longer chunk. */
export const MAX_CHUNK_TICKS = 512;
/** Entities and stats, over all its frames, that fill a chunk. They decode in about 2 ms. */
export const FULL_CHUNK_ITEMS = 24_000;
/** A chunk's events are parsed in one go, and custom abilities can give hundreds in a tick. */
export const FULL_CHUNK_EVENTS = 8000;

/** Cuts a log into chunks. It packs each frame as it comes, and holds only the latest. */
export class Chunker {
  private readonly closed: LogChunk[] = [];
  private frames: FramePacker | null = null;
  private orders: OrderPacker | null = null;
  private events: LoggedEvent[] = [];
  private items = 0;
  private firstTick = 0;
  private lastTick = 0;

  add({ events, frame, orders }: Moment): void {
    if (this.frames) {
      this.frames.add(frame);
    } else {
      this.frames = new FramePacker(frame);
      this.firstTick = frame.tick;
    }
    if (orders) (this.orders ??= new OrderPacker()).add(orders);
    this.lastTick = frame.tick;
    for (const event of events) this.events.push(event);
    for (const entity of frame.entities) this.items += 1 + entity.stats.length;
    const isFull = this.items >= FULL_CHUNK_ITEMS || this.events.length >= FULL_CHUNK_EVENTS;
    if (isFull || this.frames.count === MAX_CHUNK_TICKS) this.close();
  }

  /** Hands over the oldest full chunk, if there is one. */
  take(): LogChunk | undefined {
    return this.closed.shift();
  }

  /** All the chunks that were not taken, the last one included. */
  finish(): LogChunk[] {
    this.close();
    return this.closed;
  }

  private close(): void {
    const { firstTick, lastTick, events, frames, orders } = this;
    if (frames) {
      const chunk: LogChunk = { firstTick, lastTick, events, frames: frames.pack() };
      if (orders) chunk.orders = orders.pack();
      this.closed.push(chunk);
    }
    this.frames = this.orders = null;
    this.events = [];
    this.items = 0;
  }
}
