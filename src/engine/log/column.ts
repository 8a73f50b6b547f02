import { nearestWhole } from '../geometry.js';
import { DamagedLogError } from './match-log.js';
import { MAX_VLQ, vlqReader, VlqWriter } from './vlq.js';

export type Cell = string | number | boolean | null;

/** Each of `values`, as many times over as the same place in `repeats` says. */
export interface Runs<Value extends Cell> {
  values: Value[];
  repeats: number[];
}

/** Numbers times `scale`, each given as its difference from the one before, the first from 0. */
export interface Deltas {
  scale: number;
  deltas: string;
}

/** The values that one field takes over time. A bare value never changes. */
export type Column<Value extends Cell> =
  Value | Runs<Value> | (number extends Value ? Deltas : never);

const SCALES = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];
/** About how many characters a run takes, where a delta takes one. */
const RUN_COST = 8;
/** One for all, since a buffer costs more to make than a short column to write. */
const writer = new VlqWriter();

/** A column that is not constant. Numbers are apart from the rest, so that V8 need not box them. */
interface Changes<Value> {
  /** The row at which each run starts. */
  starts: number[];
  /** The value of each run, or NaN for the next of `others`. */
  numbers: number[];
  others: Value[];
}

/** Holds a column as its first value and its changes, so that a constant costs next to nothing. */
export class ColumnPacker<Value extends Cell> {
  private changes: Changes<Value> | null = null;

  constructor(private readonly first: Value) {}

  /** From this row on, the column has another value. */
  change(row: number, value: Value): void {
    const { starts, numbers, others } = this.changes ?? this.begin();
    starts.push(row);
    if (typeof value === 'number') {
      numbers.push(asJson(value));
    } else {
      numbers.push(NaN);
      others.push(value);
    }
  }

  /** The shortest form that loses nothing. */
  pack(rows: number): Column<Value> {
    if (this.changes === null) return asJson(this.first);
    const { starts, numbers, others } = this.changes;
    if (others.length === 0 && starts.length * RUN_COST > rows) {
      for (const scale of SCALES) {
        const deltas = toDeltas(numbers, starts, rows, scale);
        if (deltas !== null) return { scale, deltas } as Column<Value>;
      }
    }
    let other = 0;
    return {
      values: numbers.map((number) =>
        Number.isNaN(number) ? others[other++]! : (number as Value),
      ),
      repeats: starts.map((start, run) => (starts[run + 1] ?? rows) - start),
    };
  }

  private begin(): Changes<Value> {
    const { first } = this;
    const isNumber = typeof first === 'number';
    const numbers = [NaN];
    if (isNumber) numbers[0] = asJson(first);
    return (this.changes = { starts: [0], numbers, others: isNumber ? [] : [first] });
  }
}

/** Gives the column's next value at each call. */
export function columnReader<Value extends Cell>(column: Column<Value>): () => Value {
  if (column === null || typeof column !== 'object') return () => column;
  return 'deltas' in column ? (deltasReader(column) as () => Value) : runsReader(column);
}

/** JSON would silently turn −0 into 0, which is harmless, and NaN into null, which is not. */
function asJson<Value extends Cell>(cell: Value): Value {
  if (typeof cell !== 'number') return cell;
  if (!Number.isFinite(cell)) throw new RangeError(`A frame cannot hold ${String(cell)}.`);
  return (cell + 0) as Value;
}

/** Null unless the scale makes a small whole number of every value. */
function toDeltas(values: number[], starts: number[], rows: number, scale: number): string | null {
  writer.start(rows);
  let previous = 0;
  for (let run = 0, row = 0; run < values.length; run++) {
    const scaled = nearestWhole(values[run]! * scale);
    if (scaled / scale !== values[run] || Math.abs(scaled) > MAX_VLQ / 2) return null;
    writer.write((scaled - previous) | 0);
    const end = run + 1 < starts.length ? starts[run + 1]! : rows;
    while (++row < end) writer.write(0);
    previous = scaled;
  }
  return writer.text();
}

function deltasReader({ scale, deltas }: Deltas): () => number {
  const nextDelta = vlqReader(deltas);
  let scaled = 0;
  return () => (scaled += nextDelta()) / scale;
}

function runsReader<Value extends Cell>({ values, repeats }: Runs<Value>): () => Value {
  let run = -1;
  let left = 0;
  return () => {
    if (left === 0) left = repeats[++run] ?? 0;
    const value = values[run];
    if (left-- < 1 || value === undefined)
      throw new DamagedLogError('A column of runs ends early.');
    return value;
  };
}
