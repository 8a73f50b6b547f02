import { clamp } from '../../numbers.js';
import type { Frame, MatchEvent, Moment } from '../../stage/moment.js';
import { ChunkCache } from './chunk-cache.js';
import { interpolate } from './interpolate.js';

/** About a megabyte of JSON. */
const ENTITIES_PER_CHUNK = 5000;
const MAX_FRAMES_PER_CHUNK = 250;
const TICKS_PER_EVENT_CHUNK = 1000;
const CHUNKS_KEPT = 8;
/** The chunks that are wanted, counted from the playhead's, and the most urgent first. */
const FRAME_REACH = [0, 1, 2, -1];
const EVENT_REACH = [0, 1, -1];
/** How long an event stays among a moment's happenings. */
export const HAPPENING_SECONDS = 2;

type Fetch<Item> = (
  ticks: { fromTick: number; toTick: number },
  signal: AbortSignal,
) => Promise<Item[]>;

export interface ReplaySource {
  lastTick: number;
  tickSeconds: number;
  entityCount: number;
  frames: Fetch<Frame>;
  events: Fetch<MatchEvent>;
  teleports?: (before: Frame, after: Frame) => string[];
  /** Called when something has arrived or failed, or is being tried again. */
  onChange: () => void;
}

/** The part of a match's log that lies round the playhead. A position is in fractions of ticks. */
export class Replay {
  private readonly chunkTicks: number;
  private readonly frames: ChunkCache<Frame[]>;
  private readonly events: ChunkCache<MatchEvent[]>;
  private joined: { chunks: (MatchEvent[] | undefined)[]; events: MatchEvent[] } = {
    chunks: [],
    events: [],
  };

  constructor(private readonly source: ReplaySource) {
    const { entityCount, onChange } = source;
    this.chunkTicks = clamp(Math.floor(ENTITIES_PER_CHUNK / entityCount), 1, MAX_FRAMES_PER_CHUNK);
    const cacheOf = <Item>(fetch: Fetch<Item>, span: number, overlap: number): ChunkCache<Item[]> =>
      new ChunkCache({
        capacity: CHUNKS_KEPT,
        onChange,
        load: (index, signal) =>
          fetch({ fromTick: index * span, toTick: (index + 1) * span - 1 + overlap }, signal),
      });
    // A chunk of frames ends with the first of the next, to have something to move towards.
    this.frames = cacheOf(source.frames, this.chunkTicks, 1);
    this.events = cacheOf(source.events, TICKS_PER_EVENT_CHUNK, 0);
  }

  /** Fetches what this position needs, and reads ahead: also at `cut`, where it will jump to. */
  prepare(position: number, cut?: number): void {
    const around = (span: number, reach: number[]): number[] =>
      [
        ...reach.map((offset) => this.chunkAt(position, span) + offset),
        ...(cut === undefined ? [] : [this.chunkAt(cut, span)]),
      ].filter((index) => index >= 0 && index * span <= this.source.lastTick);
    this.frames.want(around(this.chunkTicks, FRAME_REACH));
    this.events.want(around(TICKS_PER_EVENT_CHUNK, EVENT_REACH));
  }

  has(position: number): boolean {
    return (
      this.frames.get(this.chunkAt(position, this.chunkTicks)) !== undefined &&
      this.events.get(this.chunkAt(position, TICKS_PER_EVENT_CHUNK)) !== undefined
    );
  }

  errorAt(position: number): Error | undefined {
    return (
      this.frames.errorAt(this.chunkAt(position, this.chunkTicks)) ??
      this.events.errorAt(this.chunkAt(position, TICKS_PER_EVENT_CHUNK))
    );
  }

  retry(): void {
    this.frames.retry();
    this.events.retry();
  }

  close(): void {
    this.frames.want([]);
    this.events.want([]);
  }

  /** Past the last tick, the frame stands still and its events go on ageing. */
  momentAt(position: number): Moment | undefined {
    if (!this.has(position)) return undefined;
    const { lastTick, tickSeconds, teleports } = this.source;
    const tick = Math.min(Math.floor(position), lastTick);
    const chunk = this.frames.get(this.chunkAt(tick, this.chunkTicks))!;
    const before = chunk[tick % this.chunkTicks]!;
    const after = chunk[(tick % this.chunkTicks) + 1];
    const frame = after
      ? interpolate(before, after, position - tick, teleports?.(before, after))
      : before;
    const events = this.eventsAround(this.chunkAt(tick, TICKS_PER_EVENT_CHUNK));
    const earliest = position - HAPPENING_SECONDS / tickSeconds;
    const happenings = events
      .filter((event) => event.tick > earliest && event.tick <= tick + 1)
      .map((event) => ({ event, age: (position - event.tick) * tickSeconds }));
    return { frame, happenings, events };
  }

  private chunkAt(position: number, span: number): number {
    return Math.floor(Math.min(position, this.source.lastTick) / span);
  }

  /** It gives the same array for as long as it can, so that a list of them need not be redrawn. */
  private eventsAround(index: number): MatchEvent[] {
    const chunks = [index - 1, index, index + 1].map((near) => this.events.get(near));
    if (chunks.some((chunk, place) => chunk !== this.joined.chunks[place])) {
      this.joined = { chunks, events: chunks.flatMap((chunk) => chunk ?? []) };
    }
    return this.joined.events;
  }
}
