import { DamagedLogError } from './match-log.js';
import { encodeVlq, MAX_VLQ, vlqReader } from './vlq.js';

export type Cell = string | number | null;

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

/** Packs values in the shortest form that loses nothing. */
export function packColumn<Value extends Cell>(cells: readonly Value[]): Column<Value> {
  const first = cells[0];
  if (first !== undefined && cells.every((cell) => cell === first)) return asJson(first);
  const runs = toRuns(cells);
  if (runs.values.length * RUN_COST <= cells.length) return runs;
  const scale = SCALES.find((candidate) => runs.values.every((cell) => fits(cell, candidate)));
  if (scale === undefined) return runs;
  return toDeltas(cells as readonly number[], scale) as Column<Value>;
}

/** Gives the column's next value at each call. */
export function columnReader<Value extends Cell>(column: Column<Value>): () => Value {
  if (column === null || typeof column !== 'object') return () => column;
  return 'deltas' in column ? (deltasReader(column) as () => Value) : runsReader(column);
}

function toRuns<Value extends Cell>(cells: readonly Value[]): Runs<Value> {
  const runs: Runs<Value> = { values: [], repeats: [] };
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const cell = cells[start]!;
    while (end < cells.length && cells[end] === cell) end++;
    runs.values.push(asJson(cell));
    runs.repeats.push(end - start);
  }
  return runs;
}

/** JSON would silently turn −0 into 0, which is harmless, and NaN into null, which is not. */
function asJson<Value extends Cell>(cell: Value): Value {
  if (typeof cell !== 'number') return cell;
  if (!Number.isFinite(cell)) throw new RangeError(`A frame cannot hold ${String(cell)}.`);
  return (cell + 0) as Value;
}

function fits(cell: Cell, scale: number): boolean {
  if (typeof cell !== 'number') return false;
  const scaled = Math.round(cell * scale);
  return scaled / scale === cell && Math.abs(scaled) <= MAX_VLQ / 2;
}

function toDeltas(cells: readonly number[], scale: number): Deltas {
  let previous = 0;
  const deltas = cells.map((cell) => {
    const delta = Math.round(cell * scale) - previous;
    previous += delta;
    return encodeVlq(delta);
  });
  return { scale, deltas: deltas.join('') };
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
