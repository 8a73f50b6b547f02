import type { Shape } from '../../../engine/scene.js';
import type { Side } from '../../../engine/side.js';
import { ROWS, type Row } from './config.js';
import type { Battle, Character, Party } from './state.js';

/** The side of the square in which one character stands. */
const CELL = 2;
export const CHARACTER_RADIUS = 0.75;
const MAX_PER_COLUMN = 10;
const MIN_PER_COLUMN = 3;
/** From the centre line to each team's first column. */
const HALF_GAP = 3;
const MARGIN = 1;

export interface Place {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  places: Map<Character, Place>;
  /** A rectangle round each occupied row. */
  rows: Shape[];
}

/** A row of the formation, standing in as many columns as it needs. */
interface Block {
  row: Row;
  columns: Character[][];
}

export function rowShapeKind(row: Row): string {
  return `${row.toLowerCase()}-row`;
}

/** HOME on the left and AWAY on the right, each with its front towards the centre line. */
export function layOut(battle: Battle): Layout {
  const home = blocksOf(battle.home);
  const away = blocksOf(battle.away);
  const deepest = Math.max(depthOf(home), depthOf(away));
  const tallest = Math.max(MIN_PER_COLUMN, heightOf(home), heightOf(away));
  const layout: Layout = {
    width: 2 * (HALF_GAP + deepest * CELL + MARGIN),
    height: tallest * CELL + 2 * MARGIN,
    places: new Map(),
    rows: [],
  };
  placeSide(layout, 'HOME', home);
  placeSide(layout, 'AWAY', away);
  return layout;
}

function blocksOf(party: Party): Block[] {
  return ROWS.map((row, rank) => ({
    row,
    columns: splitIntoColumns(party.members.filter((member) => member.rank === rank)),
  })).filter(({ columns }) => columns.length > 0);
}

function splitIntoColumns(members: Character[]): Character[][] {
  const columns: Character[][] = [];
  for (let first = 0; first < members.length; first += MAX_PER_COLUMN) {
    columns.push(members.slice(first, first + MAX_PER_COLUMN));
  }
  return columns;
}

function depthOf(blocks: Block[]): number {
  return blocks.reduce((depth, { columns }) => depth + columns.length, 0);
}

/** A block's first column is its fullest. */
function heightOf(blocks: Block[]): number {
  return blocks.reduce((height, { columns }) => Math.max(height, columns[0]!.length), 0);
}

function placeSide(layout: Layout, side: Side, blocks: Block[]): void {
  const backwards = side === 'HOME' ? -1 : 1;
  const xAt = (depth: number): number => layout.width / 2 + backwards * (HALF_GAP + depth * CELL);
  let depth = 0;
  for (const { row, columns } of blocks) {
    layout.rows.push({
      kind: rowShapeKind(row),
      form: 'RECTANGLE',
      side,
      x: xAt(depth + columns.length / 2),
      y: layout.height / 2,
      width: columns.length * CELL,
      height: layout.height - 2 * MARGIN,
    });
    for (const column of columns) {
      const x = xAt(depth + 0.5);
      const top = (layout.height - column.length * CELL) / 2;
      column.forEach((member, index) =>
        layout.places.set(member, { x, y: top + (index + 0.5) * CELL }),
      );
      depth++;
    }
  }
}
