import { clamp, distance, isWithin, type Point } from '../../../engine/geometry.js';
import { PLAYER_RADIUS, type Circle } from './field.js';
import type { Detour, Order, Sight } from './state.js';

export type Barrier = Readonly<Circle>;

/** The room that a player leaves when it passes a barrier. */
export const CLEARANCE = 0.5;
const CLOSE_ENOUGH = 0.25;
const LOOK_AHEAD = 60;
const MAX_BARRIERS_IN_A_ROW = 3;

/**
 * The geometry of one step past circles, for the walks that the rules force and for any playbook:
 * `aim`, `goRound` the `firstInTheWay`, and `writeStep`. One serves many, to spare allocation.
 */
export class Route {
  private readonly from: Point = { x: 0.5, y: 0.5 };
  private readonly goal: Point = { x: 0.5, y: 0.5 };
  /** The distance to the goal, and the direction to take as a unit vector. */
  private way = 0.5;
  private dx = 0.5;
  private dy = 0.5;

  /** At the nearest open place to (x, y), or `swerve` to one side of it. False if it is there. */
  aim(
    player: Point,
    sight: Sight,
    zone: Barrier | null,
    x: number,
    y: number,
    swerve = 0,
  ): boolean {
    const { from, goal } = this;
    from.x = player.x;
    from.y = player.y;
    goal.x = onField(x, sight.rules.fieldWidth);
    goal.y = onField(y, sight.rules.fieldHeight);
    if (zone) this.moveGoalOutOf(zone);
    for (const obstacle of sight.obstacles) this.moveGoalOutOf(obstacle);
    this.way = distance(from, goal);
    if (this.way < CLOSE_ENOUGH) return false;
    const scale = 1 / (this.way * Math.sqrt(1 + swerve * swerve));
    this.dx = (goal.x - from.x - (goal.y - from.y) * swerve) * scale;
    this.dy = (goal.y - from.y + (goal.x - from.x) * swerve) * scale;
    return true;
  }

  /** `zone` is one more circle to keep out of. */
  firstInTheWay({ obstacles }: Sight, zone: Barrier | null, passed?: Barrier): Barrier | null {
    let first: Barrier | null = null;
    let nearest = Math.min(this.way, LOOK_AHEAD);
    for (let index = zone ? -1 : 0; index < obstacles.length; index++) {
      const barrier = index < 0 ? zone! : obstacles[index]!;
      const room = barrier === passed ? Infinity : this.roomBefore(barrier);
      if (room >= nearest) continue;
      first = barrier;
      nearest = room;
    }
    return first;
  }

  shorterWay({ x, y }: Barrier): Detour {
    return this.dx * (y - this.from.y) > this.dy * (x - this.from.x) ? -1 : 1;
  }

  /** Turns onto the tangent of a barrier, and of those behind it. Gives the way that it took. */
  goRound(sight: Sight, zone: Barrier | null, barrier: Barrier, detour: Detour): Detour {
    for (let count = 0; count < MAX_BARRIERS_IN_A_ROW; count++) {
      this.takeTangent(barrier, detour);
      const next = this.firstInTheWay(sight, zone, barrier);
      if (!next) break;
      if (!touch(barrier, next)) {
        // There is a way between the two, so only the nearer one matters.
        if (this.roomBefore(next) >= distance(this.from, barrier) - barrier.radius) break;
        detour = this.shorterWay(next);
      }
      barrier = next;
    }
    return detour;
  }

  /** The step stops at the goal, and short of the edge. */
  writeStep(order: Order, { rules }: Sight, stride: number): void {
    const { x, y } = this.from;
    const length = Math.min(stride, this.way);
    order.dx = (onField(x + this.dx * length, rules.fieldWidth) - x) / stride;
    order.dy = (onField(y + this.dy * length, rules.fieldHeight) - y) / stride;
  }

  private moveGoalOutOf(barrier: Barrier): void {
    const { from, goal } = this;
    const rim = barrier.radius + 2 * CLEARANCE;
    if (Math.abs(goal.x - barrier.x) >= rim || distance(goal, barrier) >= rim) return;
    const towards = distance(goal, barrier) > 0 ? goal : from;
    const scale = rim / Math.max(CLOSE_ENOUGH, distance(towards, barrier));
    goal.x = barrier.x + (towards.x - barrier.x) * scale;
    goal.y = barrier.y + (towards.y - barrier.y) * scale;
  }

  /** How far the player can go in its direction before it meets the barrier. */
  private roomBefore(barrier: Barrier): number {
    const { from, dx, dy } = this;
    const radius = barrier.radius + CLEARANCE;
    const ahead = (barrier.x - from.x) * dx + (barrier.y - from.y) * dy;
    const aside = (barrier.y - from.y) * dx - (barrier.x - from.x) * dy;
    if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity;
    return ahead - Math.sqrt(radius * radius - aside * aside);
  }

  private takeTangent(barrier: Barrier, detour: Detour): void {
    const gap = distance(this.from, barrier);
    const x = (barrier.x - this.from.x) / gap;
    const y = (barrier.y - this.from.y) / gap;
    const sine = Math.min(1, (barrier.radius + CLEARANCE) / gap) * detour;
    const cosine = Math.sqrt(1 - sine * sine);
    this.dx = x * cosine - y * sine;
    this.dy = y * cosine + x * sine;
  }
}

export function touch(one: Barrier, other: Barrier): boolean {
  return isWithin(one, other, one.radius + other.radius + PLAYER_RADIUS);
}

function onField(coordinate: number, size: number): number {
  return clamp(coordinate, PLAYER_RADIUS, size - PLAYER_RADIUS);
}
