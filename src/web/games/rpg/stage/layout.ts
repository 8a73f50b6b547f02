import type { Frame, Scene } from '../../../watch/replay/types.js';
import type { Point } from '../../../watch/stage/pitch.js';

/** A member's cell, in radii. */
const CELL = 8 / 3;

/**
 * Stretches the part of the scene in which anyone stands over the whole stage, since names and
 * bars need more room than the scene gives them.
 */
export class Layout {
  readonly cell: number;
  readonly rows: number;
  private readonly top: number;
  private readonly left: number;
  private readonly width: number;

  constructor(scene: Scene, { entities }: Frame) {
    this.cell = scene.entities[0]!.radius * CELL;
    const [xs, ys] = [entities.map(({ x }) => x), entities.map(({ y }) => y)];
    this.left = Math.min(...xs) - this.cell / 2;
    this.top = Math.min(...ys) - this.cell / 2;
    this.width = Math.max(...xs) + this.cell / 2 - this.left;
    this.rows = (Math.max(...ys) + this.cell / 2 - this.top) / this.cell;
  }

  /** As percentages of the stage. */
  place({ x, y }: Point): { x: string; y: string } {
    return { x: this.across(x - this.left), y: this.down(y - this.top) };
  }

  /** The style of a box round a centre. */
  box(centre: Point, width = this.cell, height = this.cell): Record<string, string> {
    const { x, y } = this.place({ x: centre.x - width / 2, y: centre.y - height / 2 });
    return { left: x, top: y, width: this.across(width), height: this.down(height) };
  }

  private across(length: number): string {
    return `${(length / this.width) * 100}%`;
  }

  private down(length: number): string {
    return `${(length / this.cell / this.rows) * 100}%`;
  }
}
