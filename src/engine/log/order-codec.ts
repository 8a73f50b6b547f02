// Packs the orders of a chunk. Like the frames' codec, it knows no game.
import type { TickOrders } from '../programs/commands.js';
import { SIDES, type Side } from '../side.js';
import { ColumnPacker, columnReader, type Cell, type Column } from './column.js';

/** One value of a side's orders, such as the `x` of one player's `moveTo`, through a chunk. */
export interface Track {
  path: string[];
  /** For each tick, 1 if the orders have the value, and else 0. */
  given: Column<number>;
  /** For each tick in which it is given. */
  values: Column<Cell>;
}

/** Each side that was commanded, even if it gave no order. */
export type PackedOrders = Partial<Record<Side, Track[]>>;

type Tree = Record<string, unknown>;

class TrackPacker {
  private readonly given: ColumnPacker<number>;
  private readonly values: ColumnPacker<Cell>;
  private count = 1;

  constructor(
    private readonly path: string[],
    private lastRow: number,
    private last: Cell,
  ) {
    this.given = new ColumnPacker<number>(lastRow === 0 ? 1 : 0);
    if (lastRow > 0) this.given.change(lastRow, 1);
    this.values = new ColumnPacker(last);
  }

  add(row: number, value: Cell): void {
    if (row > this.lastRow + 1) {
      this.given.change(this.lastRow + 1, 0);
      this.given.change(row, 1);
    }
    if (value !== this.last) this.values.change(this.count, value);
    this.lastRow = row;
    this.last = value;
    this.count++;
  }

  pack(rows: number): Track {
    if (rows > this.lastRow + 1) this.given.change(this.lastRow + 1, 0);
    return { path: this.path, given: this.given.pack(rows), values: this.values.pack(this.count) };
  }
}

/** The tracks under one path. */
class Branch {
  private readonly children = new Map<string, Branch | TrackPacker>();

  constructor(private readonly path: string[]) {}

  add(row: number, orders: Tree): void {
    for (const key in orders) {
      const value = orders[key];
      let child = this.children.get(key);
      if (!child) {
        const path = [...this.path, key];
        const isLeaf = typeof value !== 'object';
        child = isLeaf ? new TrackPacker(path, row, value as Cell) : new Branch(path);
        this.children.set(key, child);
        if (isLeaf) continue;
      }
      child.add(row, value as never);
    }
  }

  pack(rows: number): Track[] {
    return [...this.children.values()].flatMap((child) => child.pack(rows));
  }
}

export class OrderPacker {
  private readonly sides = new Map<Side, Branch>();
  private rows = 0;

  add(orders: TickOrders): void {
    for (const side of SIDES) {
      if (orders[side] === undefined) continue;
      if (!this.sides.has(side)) this.sides.set(side, new Branch([]));
      if (orders[side]) this.sides.get(side)!.add(this.rows, orders[side] as Tree);
    }
    this.rows++;
  }

  pack(): PackedOrders {
    return Object.fromEntries([...this.sides].map(([side, root]) => [side, root.pack(this.rows)]));
  }
}

/** Gives the next tick's orders at each call. */
export function orderReader(packed: PackedOrders): () => TickOrders {
  const sides = SIDES.flatMap((side) => {
    const tracks = packed[side]?.map(({ path, given, values }) => ({
      path,
      nextGiven: columnReader(given),
      nextValue: columnReader(values),
    }));
    return tracks ? [{ side, tracks }] : [];
  });
  return () => {
    const orders: TickOrders = {};
    for (const { side, tracks } of sides) {
      let tree: Tree | null = null;
      for (const { path, nextGiven, nextValue } of tracks) {
        if (nextGiven() === 1) plant((tree ??= {}), path, nextValue());
      }
      orders[side] = tree;
    }
    return orders;
  };
}

/** A file may bring any path, so it follows only the tree's own branches. */
function plant(root: Tree, path: readonly string[], value: Cell): void {
  let tree = root;
  for (let depth = 0; depth < path.length - 1; depth++) {
    const key = path[depth]!;
    const branch = Object.hasOwn(tree, key) ? tree[key] : null;
    tree = (typeof branch === 'object' && branch ? branch : (tree[key] = {})) as Tree;
  }
  tree[path.at(-1)!] = value;
}
