import type { Entity, Frame, Stat } from '../frame.js';
import type { Side } from '../side.js';
import { ColumnPacker, columnReader, type Column } from './column.js';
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

/**
 * Takes what stands in one place, tick after tick, and tells its columns what changed. Each field is
 * compared in a line of its own, since V8 compiles a comparison for the types that it has seen.
 */
interface Packer<Item, Packed> {
  add(item: Item): void;
  pack(): Packed;
}

export class FramePacker implements Packer<Frame, PackedFrames> {
  count = 1;
  private readonly tick: ColumnPacker<number>;
  private readonly homeScore: ColumnPacker<number>;
  private readonly awayScore: ColumnPacker<number>;
  private readonly entities: ListPacker<Entity, PackedEntity>;

  constructor(private last: Frame) {
    this.tick = new ColumnPacker(last.tick);
    this.homeScore = new ColumnPacker(last.homeScore);
    this.awayScore = new ColumnPacker(last.awayScore);
    this.entities = new ListPacker(EntityPacker, last.entities);
  }

  add(frame: Frame): void {
    const { last } = this;
    const row = this.count++;
    if (frame.tick !== last.tick) this.tick.change(row, frame.tick);
    if (frame.homeScore !== last.homeScore) this.homeScore.change(row, frame.homeScore);
    if (frame.awayScore !== last.awayScore) this.awayScore.change(row, frame.awayScore);
    this.entities.add(row, frame.entities);
    this.last = frame;
  }

  pack(): PackedFrames {
    const { count } = this;
    return {
      count,
      tick: this.tick.pack(count),
      homeScore: this.homeScore.pack(count),
      awayScore: this.awayScore.pack(count),
      entities: this.entities.pack(count),
    };
  }
}

class EntityPacker implements Packer<Entity, PackedEntity> {
  private count = 1;
  private readonly id: ColumnPacker<string>;
  private readonly kind: ColumnPacker<string>;
  private readonly side: ColumnPacker<Side | null>;
  private readonly x: ColumnPacker<number>;
  private readonly y: ColumnPacker<number>;
  private readonly heading: ColumnPacker<number>;
  private readonly activity: ColumnPacker<string>;
  private readonly stats: ListPacker<Stat, PackedStat>;

  constructor(private last: Entity) {
    this.id = new ColumnPacker(last.id);
    this.kind = new ColumnPacker(last.kind);
    this.side = new ColumnPacker(last.side);
    this.x = new ColumnPacker(last.x);
    this.y = new ColumnPacker(last.y);
    this.heading = new ColumnPacker(last.heading);
    this.activity = new ColumnPacker(last.activity);
    this.stats = new ListPacker(StatPacker, last.stats);
  }

  add(entity: Entity): void {
    const { last } = this;
    const row = this.count++;
    if (entity.id !== last.id) this.id.change(row, entity.id);
    if (entity.kind !== last.kind) this.kind.change(row, entity.kind);
    if (entity.side !== last.side) this.side.change(row, entity.side);
    if (entity.x !== last.x) this.x.change(row, entity.x);
    if (entity.y !== last.y) this.y.change(row, entity.y);
    if (entity.heading !== last.heading) this.heading.change(row, entity.heading);
    if (entity.activity !== last.activity) this.activity.change(row, entity.activity);
    this.stats.add(row, entity.stats);
    this.last = entity;
  }

  pack(): PackedEntity {
    const { count } = this;
    return {
      id: this.id.pack(count),
      kind: this.kind.pack(count),
      side: this.side.pack(count),
      x: this.x.pack(count),
      y: this.y.pack(count),
      heading: this.heading.pack(count),
      activity: this.activity.pack(count),
      stats: this.stats.pack(count),
    };
  }
}

class StatPacker implements Packer<Stat, PackedStat> {
  private count = 1;
  private readonly name: ColumnPacker<string>;
  private readonly value: ColumnPacker<number>;
  private readonly max: ColumnPacker<number | null>;

  constructor(private last: Stat) {
    this.name = new ColumnPacker(last.name);
    this.value = new ColumnPacker(last.value);
    this.max = new ColumnPacker(last.max);
  }

  add(stat: Stat): void {
    const { last } = this;
    const row = this.count++;
    if (stat === last) return;
    if (stat.name !== last.name) this.name.change(row, stat.name);
    if (stat.value !== last.value) this.value.change(row, stat.value);
    if (stat.max !== last.max) this.max.change(row, stat.max);
    this.last = stat;
  }

  pack(): PackedStat {
    const { count } = this;
    return {
      name: this.name.pack(count),
      value: this.value.pack(count),
      max: this.max.pack(count),
    };
  }
}

class ListPacker<Item, Slot> {
  private readonly length: ColumnPacker<number>;
  private readonly slots: Packer<Item, Slot>[];

  constructor(
    private readonly SlotPacker: new (first: Item) => Packer<Item, Slot>,
    private last: readonly Item[],
  ) {
    this.length = new ColumnPacker(last.length);
    this.slots = last.map((item) => new SlotPacker(item));
  }

  add(row: number, items: readonly Item[]): void {
    const { slots, last } = this;
    if (items.length !== last.length) this.length.change(row, items.length);
    this.last = items;
    for (let place = 0; place < items.length; place++) {
      if (place < slots.length) slots[place]!.add(items[place]!);
      else slots.push(new this.SlotPacker(items[place]!));
    }
  }

  pack(rows: number): PackedList<Slot> {
    return { length: this.length.pack(rows), slots: this.slots.map((slot) => slot.pack()) };
  }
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
