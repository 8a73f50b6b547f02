import type { Entity, Frame, Stat } from '../frame.js';
import type { Side } from '../side.js';
import { columnReader, packColumn, type Column } from './column.js';
import { DamagedLogError } from './match-log.js';

/** A list over time: how long it is, and for each place in it the columns of what stood there. */
export interface PackedList<Slot> {
  length: Column<number>;
  slots: Slot[];
}

export interface PackedStat {
  name: Column<string>;
  value: Column<number>;
  max: Column<number | null>;
}

export interface PackedEntity {
  id: Column<string>;
  kind: Column<string>;
  side: Column<Side | null>;
  x: Column<number>;
  y: Column<number>;
  heading: Column<number>;
  activity: Column<string>;
  stats: PackedList<PackedStat>;
}

/** Frames turned on their side: the shape of one frame, with a column in place of each value. */
export interface PackedFrames {
  count: number;
  tick: Column<number>;
  homeScore: Column<number>;
  awayScore: Column<number>;
  entities: PackedList<PackedEntity>;
}

export function packFrames(frames: readonly Frame[]): PackedFrames {
  const entities = frames.map((frame) => frame.entities);
  return {
    count: frames.length,
    tick: packColumn(frames.map((frame) => frame.tick)),
    homeScore: packColumn(frames.map((frame) => frame.homeScore)),
    awayScore: packColumn(frames.map((frame) => frame.awayScore)),
    entities: packList(entities, packEntity),
  };
}

function packEntity(history: readonly Entity[]): PackedEntity {
  const stats = history.map((entity) => entity.stats);
  return {
    id: packColumn(history.map((entity) => entity.id)),
    kind: packColumn(history.map((entity) => entity.kind)),
    side: packColumn(history.map((entity) => entity.side)),
    x: packColumn(history.map((entity) => entity.x)),
    y: packColumn(history.map((entity) => entity.y)),
    heading: packColumn(history.map((entity) => entity.heading)),
    activity: packColumn(history.map((entity) => entity.activity)),
    stats: packList(stats, packStat),
  };
}

function packStat(history: readonly Stat[]): PackedStat {
  return {
    name: packColumn(history.map((stat) => stat.name)),
    value: packColumn(history.map((stat) => stat.value)),
    max: packColumn(history.map((stat) => stat.max)),
  };
}

function packList<Item, Slot>(
  lists: readonly (readonly Item[])[],
  packSlot: (history: Item[]) => Slot,
): PackedList<Slot> {
  const histories: Item[][] = [];
  for (const list of lists) {
    for (let place = 0; place < list.length; place++) (histories[place] ??= []).push(list[place]!);
  }
  return { length: packColumn(lists.map((list) => list.length)), slots: histories.map(packSlot) };
}

/** Gives the next frame at each call, so that a reader need hold only one. */
export function frameReader(packed: PackedFrames): () => Frame {
  const tick = columnReader(packed.tick);
  const homeScore = columnReader(packed.homeScore);
  const awayScore = columnReader(packed.awayScore);
  const entities = listReader(packed.entities, entityReader);
  return () => ({
    tick: tick(),
    homeScore: homeScore(),
    awayScore: awayScore(),
    entities: entities(),
  });
}

function entityReader(slot: PackedEntity): () => Entity {
  const id = columnReader(slot.id);
  const kind = columnReader(slot.kind);
  const side = columnReader(slot.side);
  const x = columnReader(slot.x);
  const y = columnReader(slot.y);
  const heading = columnReader(slot.heading);
  const activity = columnReader(slot.activity);
  const stats = listReader(slot.stats, statReader);
  return () => ({
    id: id(),
    kind: kind(),
    side: side(),
    x: x(),
    y: y(),
    heading: heading(),
    activity: activity(),
    stats: stats(),
  });
}

function statReader(slot: PackedStat): () => Stat {
  const name = columnReader(slot.name);
  const value = columnReader(slot.value);
  const max = columnReader(slot.max);
  return () => ({ name: name(), value: value(), max: max() });
}

function listReader<Slot, Item>(
  packed: PackedList<Slot>,
  slotReader: (slot: Slot) => () => Item,
): () => Item[] {
  const nextLength = columnReader(packed.length);
  const slots = packed.slots.map(slotReader);
  return () => {
    const length = nextLength();
    if (!Number.isInteger(length) || length < 0 || length > slots.length) {
      throw new DamagedLogError(`A list with ${slots.length} slots cannot have ${length} items.`);
    }
    const items: Item[] = [];
    for (let place = 0; place < length; place++) items.push(slots[place]!());
    return items;
  };
}
