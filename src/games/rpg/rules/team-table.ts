import type { Entity, Frame } from '../../../engine/frame.js';
import type { Names } from '../../../engine/game.js';
import type { Scene } from '../../../engine/scene.js';
import type { Side } from '../../../engine/side.js';
import { ROWS } from './config.js';
import { rowShapeKind } from './layout.js';

const LINE_WIDTH = 100;
const MAX_NAME_LENGTH = 20;
const NAME_TAIL_LENGTH = 4;
const LABEL_WIDTH = 12;
const SEPARATOR = ' | ';

/** A line of the table, with a cell for each member. */
interface TableLine {
  label: string;
  cells: string[];
}

/** A team's state in a frame, with a column for each member, wrapped where it is too wide. */
export function teamTable(scene: Scene, frame: Frame, side: Side, names: Names): string[] {
  const members = frame.entities.filter((entity) => entity.side === side);
  const line = (label: string, cell: (member: Entity) => string): TableLine => ({
    label,
    cells: members.map(cell),
  });
  const lines = [
    line('Members', ({ id }) => shorten(names.of(id))),
    line('Row', (member) => rowOf(scene, member)),
    line('Hit points', (member) => statOf(member, 'health')),
    line('Strength', (member) => statOf(member, 'strength')),
    line('Mana', manaOf),
    line('Poison', (member) => unlessZero(member, 'poison')),
    line('Shield', (member) => unlessZero(member, 'shield')),
    line('Stunned', (member) => unlessZero(member, 'stun')),
    line('Str. boost', (member) => unlessZero(member, 'strengthChange')),
    line('Int. boost', (member) => unlessZero(member, 'intelligenceChange')),
  ].filter(({ cells }) => cells.some((cell) => cell !== ''));
  return [`${names.side(side)}:`, ...render(lines, members.length)];
}

function render(lines: TableLine[], columns: number): string[] {
  const widths = Array.from({ length: columns }, (_, column) =>
    Math.max(...lines.map(({ cells }) => cells[column]!.length)),
  );
  return wrap(widths).flatMap((part) =>
    lines.map(({ label, cells }) => {
      const padded = part.map((column) => cells[column]!.padStart(widths[column]!));
      return [`  ${label}`.padEnd(LABEL_WIDTH), ...padded].join(SEPARATOR).trimEnd();
    }),
  );
}

/** The columns' indexes, in groups that each fit a line. */
function wrap(widths: number[]): number[][] {
  const parts: number[][] = [];
  let room = 0;
  widths.forEach((width, column) => {
    const needed = SEPARATOR.length + width;
    if (needed > room) {
      parts.push([]);
      room = LINE_WIDTH - LABEL_WIDTH;
    }
    parts.at(-1)!.push(column);
    room -= needed;
  });
  return parts;
}

/** Keeps the end of the name, where a number tells namesakes apart. */
function shorten(name: string): string {
  // Code points, so that no surrogate pair is cut in half.
  const letters = Array.from(name);
  if (letters.length <= MAX_NAME_LENGTH) return name;
  const head = letters.slice(0, MAX_NAME_LENGTH - NAME_TAIL_LENGTH - 1);
  return [...head, '…', ...letters.slice(-NAME_TAIL_LENGTH)].join('');
}

function rowOf(scene: Scene, member: Entity): string {
  const shape = scene.shapes.find(({ x, width }) => Math.abs(member.x - x) < width / 2);
  return ROWS.find((row) => rowShapeKind(row) === shape?.kind)?.toLowerCase() ?? '';
}

function statOf(member: Entity, name: string): string {
  return String(member.stats.find((stat) => stat.name === name)?.value ?? '');
}

function unlessZero(member: Entity, name: string): string {
  return statOf(member, name).replace(/^0$/, '');
}

function manaOf(member: Entity): string {
  const mana = member.stats.find((stat) => stat.name === 'mana');
  return mana === undefined ? '' : [mana.value, mana.max].join('/');
}
