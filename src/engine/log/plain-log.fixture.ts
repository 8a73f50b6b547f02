// The log's format, spelt out with no thought for speed. The recorder is held to it byte for byte.
import type { Entity, Frame } from '../frame.js';
import type { Moment } from '../game.js';
import type { Cell } from './column.js';

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** The text that a log's hash is taken of. */
export function plainLines(log: Moment[]): string {
  const lines = log.flatMap(({ events, frame }, index) => {
    const before = log[index - 1]?.frame.entities.map(rowOf) ?? [];
    const rows = frame.entities.map(rowOf).map((row, place) => (row === before[place] ? 0 : row));
    return [
      ...events.map(({ text, ...event }) => JSON.stringify(event, Object.keys(event).sort())),
      `[${frame.tick},${frame.homeScore},${frame.awayScore},[${rows.join()}]]`,
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}

function rowOf({ id, kind, side, x, y, heading, activity, stats }: Entity): string {
  const statRows = stats.map(({ name, value, max }) => [name, value, max]);
  return JSON.stringify([id, kind, side, x, y, heading, activity, statRows]);
}

export function plainPacking(frames: Frame[]): object {
  return { count: frames.length, ...columnsOf(frames, FRAME) };
}

/** The fields of a thing in their stored order, each with the fields of its items if it is a list. */
type Form = { [field: string]: Form | null };

const STAT: Form = { name: null, value: null, max: null };
const PLACE: Form = { x: null, y: null, heading: null };
const ENTITY: Form = { id: null, kind: null, side: null, ...PLACE, activity: null, stats: STAT };
const FRAME: Form = { tick: null, homeScore: null, awayScore: null, entities: ENTITY };

function columnsOf(history: any[], form: Form): object {
  const columns = Object.entries(form).map(([field, itemForm]) => {
    const values = history.map((thing) => thing[field]);
    return [field, itemForm ? listOf(values, itemForm) : columnOf(values)];
  });
  return Object.fromEntries(columns);
}

function listOf(lists: object[][], form: Form): object {
  const lengths = lists.map((list) => list.length);
  const slots = Array.from({ length: Math.max(0, ...lengths) }, (_, place) =>
    lists.flatMap((list) => list[place] ?? []),
  );
  return { length: columnOf(lengths), slots: slots.map((history) => columnsOf(history, form)) };
}

function columnOf(cells: Cell[]): unknown {
  const starts = [...cells.keys()].filter((at) => at === 0 || cells[at] !== cells[at - 1]);
  if (starts.length === 1) return cells[0];
  const scale = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].find((one) => cells.every(fitsAt(one)));
  if (scale === undefined || starts.length * 8 <= cells.length) {
    const repeats = starts.map((start, run) => (starts[run + 1] ?? cells.length) - start);
    return { values: starts.map((start) => cells[start]), repeats };
  }
  const scaled = cells.map((cell) => Math.round(Number(cell) * scale));
  const deltas = scaled.map((whole, at) => whole - (scaled[at - 1] ?? 0));
  return { scale, deltas: deltas.map((it) => digitsOf(2 * Math.abs(it) + +(it < 0))).join('') };
}

function fitsAt(scale: number): (cell: Cell) => boolean {
  return (cell) => {
    const scaled = Math.round(Number(cell) * scale);
    return scaled / scale === cell && Math.abs(scaled) <= 268_435_455;
  };
}

function digitsOf(bits: number): string {
  return bits < 32 ? BASE_64[bits]! : BASE_64[32 + (bits % 32)] + digitsOf(Math.floor(bits / 32));
}
