import { dot, type Intent, type Sight } from '../state.js';

/** A bot stops this far inside its range, so that a sidestep does not take the enemy out of it. */
const RANGE_MARGIN = 0.05;
/** Anything shorter is not worth starting the motor for. */
const LEAST_DRIVE = 0.001;

export function hold({ bearing }: Sight, intent: Intent): void {
  intent.face.x = bearing.x;
  intent.face.y = bearing.y;
  intent.drive = 0;
}

export function charge(sight: Sight, intent: Intent): void {
  hold(sight, intent);
  intent.drive = advance(sight, beyondEdge(sight) + enemyRetreat(sight));
}

/** How far the enemy is beyond the edge of the bot's range: negative inside it. */
export function beyondEdge({ self, gap }: Sight): number {
  return gap - (self.weapon.range - RANGE_MARGIN);
}

/** How far the enemy drew away in the last tick. A chaser that ignores it stops and starts. */
export function enemyRetreat({ enemy, bearing }: Sight): number {
  return Math.max(0, enemy.drive * dot(enemy.facing, bearing));
}

/** Drives the slower, the farther the bot still has to turn, and so never the wrong way. */
export function advance({ self, bearing, physics }: Sight, wanted: number): number {
  if (wanted < LEAST_DRIVE) return 0;
  return Math.min(wanted, physics.forwardStep * Math.max(0, dot(self.facing, bearing)));
}
