import type { Frame, Scene, Shape } from '../../../stage/moment.js';
import type { Point } from '../../../stage/pitch.js';

/** The side of a member's cell, in radii. */
const CELL = 8 / 3;
/** Between the parties, in cells. */
const GAP = 1;

/**
 * Places on the stage, as percentages of it. It leaves out the scene's margins and narrows the
 * ground between the parties, since names and bars need the room.
 */
export class Layout {
  readonly columns: number;
  readonly rows: number;
  private readonly cell: number;
  private readonly corner: Point;
  private readonly middle: number;
  /** How much nearer the right-hand party stands than it does in the scene. */
  private readonly closer: number;

  constructor(scene: Scene, { entities }: Frame) {
    const cell = (this.cell = scene.entities[0]!.radius * CELL);
    const middle = (this.middle = scene.width / 2);
    const [xs, ys] = [entities.map(({ x }) => x), entities.map(({ y }) => y)];
    const leftFront = Math.max(...xs.filter((x) => x < middle));
    const rightFront = Math.min(...xs.filter((x) => x > middle));
    this.closer = rightFront - leftFront - (GAP + 1) * cell;
    this.corner = { x: Math.min(...xs) - cell / 2, y: Math.min(...ys) - cell / 2 };
    this.columns = (Math.max(...xs) - this.closer + cell / 2 - this.corner.x) / cell;
    this.rows = (Math.max(...ys) + cell / 2 - this.corner.y) / cell;
  }

  place({ x, y }: Point): Point {
    const fromLeft = x - this.corner.x - (x > this.middle ? this.closer : 0);
    return {
      x: (100 * fromLeft) / this.cell / this.columns,
      y: (100 * (y - this.corner.y)) / this.cell / this.rows,
    };
  }

  /** The cell round a member, from its top left corner. */
  cellOf(member: Point): Record<'left' | 'top' | 'width' | 'height', string> {
    const height = 100 / this.rows;
    const top = this.place(member).y - height / 2;
    return { ...this.strip({ ...member, width: this.cell }), top: `${top}%`, height: `${height}%` };
  }

  /** A strip from the top of the stage to its bottom. */
  strip(shape: Point & Pick<Shape, 'width'>): Record<'left' | 'width', string> {
    const width = (100 * shape.width) / this.cell / this.columns;
    return { left: `${this.place(shape).x - width / 2}%`, width: `${width}%` };
  }
}
