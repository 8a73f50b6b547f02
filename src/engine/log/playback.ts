import type { Moment } from '../game.js';
import { MAX_CHUNK_TICKS } from './chunker.js';
import { frameReader } from './frame-codec.js';
import { DamagedLogError, type LogChunk } from './match-log.js';
import { orderReader } from './order-codec.js';

/** The ticks of some chunks, decoded one at a time. Throws `DamagedLogError` at a broken one. */
export function* moments(chunks: Iterable<LogChunk>): Iterable<Moment> {
  for (const chunk of chunks) yield* momentsOfChunk(chunk);
}

function* momentsOfChunk(chunk: LogChunk): Iterable<Moment> {
  const { firstTick, lastTick, events, frames, orders } = chunk;
  if (frames.count < 1 || frames.count > MAX_CHUNK_TICKS) {
    throw new DamagedLogError(`A chunk holds 1 to ${MAX_CHUNK_TICKS} frames, not ${frames.count}.`);
  }
  if (frames.count !== lastTick - firstTick + 1) {
    throw new DamagedLogError(`Ticks ${firstTick} to ${lastTick} have ${frames.count} frames.`);
  }
  const nextFrame = frameReader(frames);
  const nextOrders = orders && orderReader(orders);
  let eventsRead = 0;
  for (let offset = 0; offset < frames.count; offset++) {
    const tick = firstTick + offset;
    const frame = nextFrame();
    if (frame.tick !== tick) {
      throw new DamagedLogError(`The frame of tick ${tick} is marked as tick ${frame.tick}.`);
    }
    const firstEvent = eventsRead;
    while (events[eventsRead]?.tick === tick) eventsRead++;
    const moment: Moment = { events: events.slice(firstEvent, eventsRead), frame };
    if (nextOrders) moment.orders = nextOrders();
    yield moment;
  }
  const stray = events[eventsRead];
  if (stray) {
    throw new DamagedLogError(`Event ${stray.sequence}, of tick ${stray.tick}, is out of place.`);
  }
}
